"""The workload of each feature in `benchmarks.features`. A function writes its input files to the working directory."""

import json
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

import solver
from benchmarks.inputs import WRITERS_BY_FORMAT
from benchmarks.rooms import generate_furnished_room, generate_room
from solver.language.syntax.description import CONSTRUCTS, CORE_CONSTRUCTS

TARGET_COUNT, FRAME_COUNT = 1_000, 200
# The command reads its standard input from this file.
STDIN_PATH = Path("stdin.txt")


class Workload(NamedTuple):
    """The same work as Python `calls`, as the arguments of one `command`, and as `requests` to `serve`.

    A request is a list of (tool, arguments) pairs that are timed together. `speaker_flags` are passed to `serve`.
    """

    calls: Iterable[Callable[[], object]] = ()
    command: Sequence[str] = ()
    requests: Iterable[list[tuple[str, dict[str, Any]]]] = ()
    speaker_flags: Sequence[str] = ()


def write_rooms(size, rng, target_count=TARGET_COUNT, generate=generate_room, **scene_fields):
    """Generate rooms with about `target_count` objects in total and extra `scene_fields`, and write rooms.jsonl."""
    scenes = [generate(size, rng, f"room{index}") | scene_fields for index in range(max(1, target_count // size))]
    Path("rooms.jsonl").write_text("".join(json.dumps(scene) + "\n" for scene in scenes))
    return scenes


def iter_target_calls(scenes, open_scene, call):
    """Yield, for each object, a function that runs `call(open_scene(scene), object_id)`.

    `open_scene` runs once per scene, within the call for its first object, so that it is timed.
    """
    for scene in scenes:
        scene_state = []

        def call_for_target(object_id, scene=scene, scene_state=scene_state):
            scene_state[:] = scene_state or [open_scene(scene)]
            call(scene_state[0], object_id)

        yield from (partial(call_for_target, scene_object["id"]) for scene_object in scene["objects"])


def format_flags(options):
    """Convert keyword `options` to command-line arguments."""
    return [argument for name, value in options.items() for argument in (f"--{name.replace('_', '-')}", str(value))]


def iter_target_requests(scenes, tool, get_arguments=lambda scene, object_id: {}):
    """Yield a request to `tool` for each object of `scenes`. The first request of a scene also loads it."""
    for scene in scenes:
        for index, scene_object in enumerate(scene["objects"]):
            arguments = {"target": scene_object["id"]} | get_arguments(scene, scene_object["id"])
            yield [("load", {"scene": scene})] * (index == 0) + [(tool, arguments)]


def prepare_describe(size, rng, scene_fields=None, generate=generate_room, **options):
    speaker, scenes = solver.Speaker(**options), write_rooms(size, rng, generate=generate, **scene_fields or {})
    calls = iter_target_calls(scenes, lambda scene: solver.Describer(scene, speaker), solver.Describer.describe)
    flags = format_flags(options)
    return Workload(calls, ["solve", "rooms.jsonl", "--all", *flags], iter_target_requests(scenes, "describe"), flags)


def prepare_top(size, rng):
    calls = iter_target_calls(
        write_rooms(size, rng, 200), solver.Describer, lambda describer, object_id: describer.top(object_id, 5)
    )
    return Workload(calls, ["solve", "rooms.jsonl", "--all", "--top", "5"])


def prepare_sets(size, rng):
    """Describe sets of three targets. The command reads a new scene for each set."""
    scenes = write_rooms(size, rng, 100 * size, target=["o0", "o1", "o2"])
    describer, object_ids = solver.Describer(scenes[0]), [scene_object["id"] for scene_object in scenes[0]["objects"]]
    calls = (partial(describer.describe, rng.sample(object_ids, 3)) for _ in scenes)
    return Workload(calls, ["solve", "rooms.jsonl"])


def move_objects(scene, rng):
    """Move five random objects of `scene` slightly, in place, and return their patches for `update`."""
    moved_objects = rng.sample(scene["objects"], 5)
    for scene_object in moved_objects:
        scene_object["position"] = [coordinate + rng.uniform(-0.05, 0.05) for coordinate in scene_object["position"]]
    return [{"id": scene_object["id"], "position": scene_object["position"]} for scene_object in moved_objects]


def prepare_frames(size, rng, rebuild=False):
    """In each frame, move some objects and describe one. `rebuild` creates a new `Describer` instead of updating."""
    scene, speaker = generate_room(size, rng), solver.Speaker()
    current_describer = [solver.Describer(scene, speaker)]

    def run_frame(changes, target):
        current_describer[0] = (
            solver.Describer(scene, speaker) if rebuild else current_describer[0].update(objects=changes)
        )
        current_describer[0].describe(target)

    def iter_requests():
        yield [("load", {"scene": scene})]
        while True:
            change = ("load", {"scene": scene}) if rebuild else ("update", {"objects": move_objects(scene, rng)})
            yield [change, ("describe", {"target": f"o{rng.randrange(size)}"})]

    calls = (partial(run_frame, move_objects(scene, rng), f"o{rng.randrange(size)}") for _ in range(FRAME_COUNT))
    return Workload(calls, requests=iter_requests())


def format_noun_phrase(scene_object):
    return f"the {scene_object['attributes']['color']} {scene_object['type']}"


def prepare_dialogue(size, rng):
    """Request an object by color and noun, and answer any clarification question with its last option."""
    scene = generate_room(size, rng)

    def iter_turn_calls(describer):
        for scene_object in rng.choices(scene["objects"], k=FRAME_COUNT // 4):
            dialogue, turns = solver.Dialogue(describer), []
            yield lambda dialogue=dialogue, turns=turns, scene_object=scene_object: turns.append(
                dialogue.hear(format_noun_phrase(scene_object))
            )
            if turns[0].options:
                yield partial(dialogue.hear, turns[0].options[-1].text)

    return Workload(iter_turn_calls(solver.Describer(scene)))


def prepare_commands(size, rng, moves_speaker=False):
    """Give commands with a destination. With `moves_speaker`, the user has a new pose for each, and says "my left"."""
    scene = generate_room(size, rng) | POSED_VIEWER_FIELDS
    noun_phrases = [*map(format_noun_phrase, scene["objects"])]
    template = "put {} on my left next to {}" if moves_speaker else "put {}, no {}, next to {}"
    texts = [template.format(*rng.sample(noun_phrases, 3)) for _ in range(FRAME_COUNT // 4)]
    poses = [{"position": [rng.uniform(0, 5), -1], "heading": rng.uniform(60, 120)} for _ in texts]
    Path("room.json").write_text(json.dumps(scene))
    STDIN_PATH.write_text("\n".join(texts))
    dialogue = solver.Dialogue(scene)

    def give_command(text, pose):
        if moves_speaker:
            dialogue.update(speaker=solver.Pose(tuple(pose["position"]), pose["heading"]))
        dialogue.hear(text)

    requests = [
        [("update", {"speaker": pose})] * moves_speaker + [("converse", {"text": text})]
        for text, pose in zip(texts, poses, strict=True)
    ]
    return Workload(
        [partial(give_command, text, pose) for text, pose in zip(texts, poses, strict=True)],
        () if moves_speaker else ["chat", "room.json"],
        [[("load", {"scene": scene})], *requests],
    )


def prepare_reading(format_name, size, rng):
    suffix = "json" if format_name == "ros" else format_name
    paths = [Path(f"scene{index}.{suffix}") for index in range(100 if size < 100 else 10)]
    for path in paths:
        path.write_text(WRITERS_BY_FORMAT[format_name](generate_room(size, rng)))
    calls = (partial(lambda path: list(solver.read_scenes(path)), path) for path in paths)
    # No scene has this id, so the command reads every file and describes nothing.
    command = ["solve", *map(str, paths), "--scene", "none"]
    return Workload(calls, command, [[("load", {"file": str(path)})] for path in paths])


def prepare_sheet(size, rng):
    """Write a contact sheet of ten images of boxes. Only the command has this feature."""
    paths = [Path(f"image{index}.json") for index in range(10)]
    for path in paths:
        path.write_text(WRITERS_BY_FORMAT["coco"](generate_room(size, rng)))
    return Workload(command=["solve", *map(str, paths), "--all", "--sheet", "sheet.html"])


def prepare_guide(size, rng):
    """Report ten random poses in front of each target to a `Guide`. The first of each ten is not timed."""
    scene = generate_room(size, rng)
    guide, clock = solver.Guide(scene), count(0, 5)

    def iter_calls():
        for target in rng.choices(scene["objects"], k=FRAME_COUNT // 10):
            guide.refer(target["id"])
            x, y = target["position"]
            first_pose, *poses = (
                solver.Pose((x + rng.uniform(-0.5, 0.5), y - 3), rng.uniform(80, 100)) for _ in range(10)
            )
            guide.observe(next(clock), first_pose)
            yield from (partial(guide.observe, next(clock), pose) for pose in poses)

    return Workload(iter_calls())


def prepare_check(size, rng):
    scenes = write_rooms(size, rng)
    texts = {
        (scene["id"], scene_object["id"]): f"{format_noun_phrase(scene_object)} next to the leftmost button"
        for scene in scenes
        for scene_object in scene["objects"]
    }
    rows = [json.dumps({"scene": scene, "target": target, "text": text}) for (scene, target), text in texts.items()]
    Path("texts.jsonl").write_text("\n".join(rows))
    calls = iter_target_calls(
        scenes,
        lambda scene: (scene["id"], solver.Checker(scene)),
        lambda scene_state, object_id: scene_state[1].check(texts[scene_state[0], object_id], object_id),
    )
    requests = iter_target_requests(scenes, "check", lambda scene, object_id: {"text": texts[scene["id"], object_id]})
    return Workload(calls, ["check", "rooms.jsonl", "--file", "texts.jsonl"], requests)


def prepare_training(size, rng):
    """Train on a simulated log of 100 + 5 * `size` trials."""
    scenes, attribute_types = write_rooms(10, rng, 200), ["absolute", "viewer", "micro-landmark"]
    rows = [
        f"rooms.jsonl#{rng.choice(scenes)['id']},o0,{rng.choice(attribute_types)},correct,"
        f"{rng.uniform(1, 5):.2f},h{trial_index % 10}"
        for trial_index in range(100 + 5 * size)
    ]
    Path("log.csv").write_text("\n".join(["scene,target,types,outcome,time,hearer", *rows]))
    return Workload([lambda: solver.train("log.csv")] * 2, ["train", "log.csv", "--out", "model.yaml"])


def prepare_experiment(size, rng):
    """Run the built-in demo experiment, whose size is fixed."""
    return Workload([lambda: solver.run_experiment("demo", quiet=True)] * 2, ["experiment", "demo", "--out", "results"])


POSED_VIEWER_FIELDS = {"viewer": {"position": [3, 3], "heading": 90}}
# Each function takes (size, rng), and returns a `Workload`.
FEATURES = {
    "default": prepare_describe,
    "furnished": partial(prepare_describe, generate=generate_furnished_room),
    "axes": partial(prepare_describe, scene_fields={"axes": "ros"}, generate=generate_furnished_room),
    "core": partial(prepare_describe, constructs="core", costs="equal"),
    **{
        name: partial(
            prepare_describe,
            scene_fields=POSED_VIEWER_FIELDS if name == "deictic" else {},
            generate=generate_furnished_room if name in ("faced", "place", "view") else generate_room,
            constructs=f"core,{name}",
            costs="equal",
        )
        for name in CONSTRUCTS
        if name not in (*CORE_CONSTRUCTS, "set")
    },
    "set": prepare_sets,
    "depth-2": partial(prepare_describe, max_depth=2),
    "maxent": partial(prepare_describe, costs="game-hearers"),
    "top-5": prepare_top,
    "follow-up": prepare_guide,
    "update": prepare_frames,
    "afresh": partial(prepare_frames, rebuild=True),
    "dialogue": prepare_dialogue,
    "commands": prepare_commands,
    "speaker": partial(prepare_commands, moves_speaker=True),
    "sheet": prepare_sheet,
    "check": prepare_check,
    **{f"read-{name}": partial(prepare_reading, name) for name in WRITERS_BY_FORMAT},
    "train": prepare_training,
    "experiment": prepare_experiment,
}
