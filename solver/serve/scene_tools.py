"""The tools that load, update, list, read and unload scenes."""

from copy import copy
from typing import Annotated, Any

from msgspec import Meta, Struct, structs

from solver.api.describer import Describer
from solver.batch.target_filter import apply_scene_overrides
from solver.common.cancellation import check_cancelled
from solver.common.errors import InputError
from solver.formats.scenes.format_detection import SCENE_FORMATS
from solver.formats.scenes.native import to_document, to_viewer
from solver.scene.model import Pose
from solver.serve.calls import CallContext, ObjectId, SceneCall, ToolCall, build_annotations
from solver.serve.session import SceneSession

SceneDocument = dict[str, Any] | list[Any]
ViewerArgument = Annotated[
    Pose | str | None, Meta(description='Replaces the hearer\'s viewpoint: a pose, or "far", "walls" or "none".')
]

_MAX_LISTED_OBJECT_COUNT = 200
_BUILTIN_CATEGORY_SETS = ("coco", "coco80")


class SceneName(Struct):
    name: str


class SceneSize(SceneName):
    objects: Annotated[int, Meta(description="The number of objects.")]


class ListedObject(Struct):
    id: str
    type: str


class LoadedScene(SceneSize):
    listed: Annotated[list[ListedObject], Meta(description=f"The first {_MAX_LISTED_OBJECT_COUNT} objects.")]
    rooms: list[str]


class SceneStatus(SceneSize):
    users: Annotated[list[str], Meta(description="The users who have a dialogue.")]
    hearers: Annotated[list[str], Meta(description="The hearers who have a guide.")]


class SceneList(Struct):
    scenes: list[SceneStatus]


class SceneState(SceneSize):
    scene: Annotated[dict[str, Any], Meta(description="The scene in the native format, as load takes it.")]


class Load(SceneCall, frozen=True):
    """Load a scene under a name, replacing any scene of that name. Give either the scene itself or a file.

    A scene is {"objects": [{"id": "m1", "type": "mug", "attributes": {"color": "red"}, "position": [x, y]}, ...]}.
    An object may also have extent, room, opaque and joins, and the scene may have relations and a viewer. The other
    formats that singleout reads, such as AI2-THOR's metadata and COCO, are detected from the content.
    """

    result_type = LoadedScene
    annotations = build_annotations("Load a scene", is_destructive=True, is_idempotent=True)

    scene: Annotated[SceneDocument | None, Meta(description="The scene itself, in any JSON format.")] = None
    file: Annotated[str | None, Meta(description="The path of a scene file, relative to the server's root.")] = None
    format: Annotated[str | None, Meta(description=f"Overrides detection: {', '.join(SCENE_FORMATS)}.")] = None
    scene_id: Annotated[ObjectId | None, Meta(description="The id of the scene to load, if there are several.")] = None
    viewer: ViewerArgument = None
    margin: Annotated[float | None, Meta(description="Replaces the least gap that a hearer notices.")] = None
    min_score: Annotated[float | None, Meta(description="The least score of a detection worth describing.")] = None
    categories: Annotated[
        str | list[str] | dict[str, str] | None,
        Meta(description='The names of category ids: a list, a mapping, "coco", "coco80" or a file under the root.'),
    ] = None
    image: Annotated[
        str | None, Meta(description="The photograph or its directory, under the root. It gives objects their colours.")
    ] = None
    image_data: Annotated[str | None, Meta(description="Visual Genome's file of image sizes, under the root.")] = None
    frame_column: Annotated[
        str | None, Meta(description='The comma-separated columns that identify a supervision frame, or "none".')
    ] = None
    annotator: Annotated[
        ObjectId | None, Meta(description='Whose Label Studio labels to read: id, email, model version or "latest".')
    ] = None
    yolo_columns: Annotated[
        str | None, Meta(description='The columns of YOLO labels, such as "box,confidence,id".')
    ] = None
    ignore_exif: Annotated[
        bool | None, Meta(description="Whether the boxes were drawn on the pixels as stored, not upright.")
    ] = None

    def run(self, context: CallContext) -> tuple[LoadedScene, SceneSession]:
        """Read `scene` or `file` with the scene reader of `context`, and return its summary and a new session."""
        reader = context.scene_reader
        source = self.scene if self.file is None else reader.resolve_path("file", self.file)
        if source is None or (self.file is not None and self.scene is not None):
            raise InputError("give either a scene or a file")
        categories: object = self.categories
        if isinstance(categories, str) and categories.lower() not in _BUILTIN_CATEGORY_SETS:
            categories = reader.resolve_path("categories", categories)
        persistent_options = _remove_none_values(min_score=self.min_score, categories=categories)
        options = persistent_options | _remove_none_values(
            image=None if self.image is None else reader.resolve_path("image", self.image, allows_directory=True),
            image_data=None if self.image_data is None else reader.resolve_path("image_data", self.image_data),
            frame_column=self.frame_column,
            yolo_columns=self.yolo_columns,
            ignore_exif=self.ignore_exif,
            annotator=None if self.annotator is None else str(self.annotator),
        )
        scene = reader.read_scene(source, options, self.format, None if self.scene_id is None else str(self.scene_id))
        scene = apply_scene_overrides(scene, None if self.viewer is None else to_viewer(self.viewer), self.margin)
        describer = Describer(scene.with_fields(id=self.name), context.speaker)
        listed_objects = [
            ListedObject(scene_object.id, scene_object.type)
            for scene_object in scene.objects[:_MAX_LISTED_OBJECT_COUNT]
        ]
        result = LoadedScene(self.name, len(scene.objects), listed_objects, [*describer.rooms.name_by_key.values()])
        return result, SceneSession(describer, persistent_options)


class Update(SceneCall, frozen=True):
    """Change a loaded scene. Its dialogues and guides continue in the changed scene."""

    result_type = SceneSize
    annotations = build_annotations("Update a scene", is_destructive=True)

    objects: Annotated[
        list[dict[str, Any]] | None,
        Meta(
            description='Each has an id and the keys that change, as in {"id": "m1", "position": [2, 0]}. '
            "A new id adds an object, and needs a type. A null value removes its key."
        ),
    ] = None
    remove: Annotated[list[ObjectId] | None, Meta(description="The ids of the objects to remove.")] = None
    relations: Annotated[
        list[list[ObjectId]] | None,
        Meta(description='Replaces all listed relations. Each is [subject id, name, landmark id]: ["m1", "on", "t1"].'),
    ] = None
    viewer: ViewerArgument = None
    speaker: Annotated[Pose | None, Meta(description='The new pose of the user, who says "my left".')] = None
    scene: Annotated[
        SceneDocument | None, Meta(description="A whole new state, to which the other changes are then applied.")
    ] = None

    def run(self, context: CallContext) -> tuple[SceneSize, SceneSession]:
        """Return the changed scene's size, and a copy of its session in `context` with the changes applied."""
        session, new_scene = self.get_session(context), None
        if self.scene is not None:
            new_scene = context.scene_reader.read_scene(self.scene, session.reader_options).with_fields(id=self.name)
        describer = session.describer.update(
            self.objects or (),
            self.remove or (),
            relations=self.relations,
            viewer=None if self.viewer is None else to_viewer(self.viewer),
            speaker=self.speaker,
            scene=new_scene,
        )
        dialogues = {user: copy(dialogue) for user, dialogue in session.dialogues.items()}
        guides = {hearer: copy(guide) for hearer, guide in session.guides.items()}
        for participants in dialogues, guides:
            for participant in participants.values():
                check_cancelled()
                participant.update(scene=describer.scene)
        session = structs.replace(session, describer=describer, dialogues=dialogues, guides=guides)
        return SceneSize(self.name, len(describer.scene.objects)), session


class Unload(SceneCall, frozen=True):
    """Remove a loaded scene, with its dialogues and guides."""

    result_type = SceneName
    annotations = build_annotations("Unload a scene", is_destructive=True, is_idempotent=True)

    def run(self, context: CallContext) -> tuple[SceneName, None]:
        self.get_session(context)
        return SceneName(self.name), None


class ListScenes(ToolCall, frozen=True):
    """List the loaded scenes, each with its number of objects, its users and its hearers."""

    result_type = SceneList
    annotations = build_annotations("List the scenes", is_read_only=True)

    def run(self, context: CallContext) -> tuple[SceneList, None]:
        """Return the status of each scene session in `context`, and None because no session changes."""
        statuses = [
            SceneStatus(name, len(session.describer.scene.objects), [*session.dialogues], [*session.guides])
            for name, session in context.sessions.items()
        ]
        return SceneList(statuses), None


class GetScene(SceneCall, frozen=True):
    """Return the current state of a loaded scene, with all updates applied."""

    result_type = SceneState
    annotations = build_annotations("Read a scene", is_read_only=True)

    ids: Annotated[
        list[ObjectId] | None,
        Meta(description="Return only these objects and the listed relations that involve them. The default is all."),
    ] = None

    def run(self, context: CallContext) -> tuple[SceneState, SceneSession]:
        """Return the scene's document from `context`, restricted to `ids` if given, and the unchanged session."""
        session = self.get_session(context)
        document = to_document(session.describer.scene)
        if self.ids is not None:
            ids = {session.describer.get_object(str(object_id), "ids").id for object_id in self.ids}
            document["objects"] = [record for record in document["objects"] if record["id"] in ids]
            document["relations"] = [triple for triple in document.get("relations", ()) if ids & {*triple[::2]}]
        return SceneState(self.name, len(session.describer.scene.objects), document), session


def _remove_none_values(**options: Any) -> dict[str, Any]:
    return {name: value for name, value in options.items() if value is not None}
