"""The viewpoints other than the hearer's that a text can use: the speaker's, and one that the text states."""

import math

from solver.scene.geometry.headings import compute_absolute_angle
from solver.scene.geometry.reference_frame import ReferenceFrame
from solver.scene.geometry.room_shape import Point2D, RoomShape
from solver.scene.model import Pose, Scene

# Two people have the same left and right if their headings differ by at most this angle.
MAX_SHARED_HEADING_DEGREES = 45
# An object within this fraction of the room's half diagonal from its centre can be faced from any side.
_MAX_CENTRAL_OFFSET_RATIO = 0.15
# Headings are rounded to a multiple of this angle, so that similar headings share a frame.
_HEADING_STEP_DEGREES = 10
# A virtual viewer stands this many room diagonals from the centre, so that every object is in front of it.
_VIRTUAL_VIEWER_DISTANCE_FACTOR = 20


class Viewpoints:
    """Provides the reference frames of the speaker and of virtual viewers in one room."""

    def __init__(self, scene: Scene, hearer_frame: ReferenceFrame, room_shape: RoomShape) -> None:
        self._hearer_frame, self._room_shape, self._layout = hearer_frame, room_shape, hearer_frame.layout
        self.speaker_frame = ReferenceFrame(self._layout, scene.speaker) if scene.speaker else hearer_frame
        self._frame_by_heading: dict[int, ReferenceFrame] = {}

    def compute_facing_headings(self, index: int, position: Point2D | None = None) -> dict[str, float]:
        """Return the possible headings, in degrees, of a viewer who faces the positioned object at `index`.

        The key "wall" is perpendicular to its nearest wall, "middle" is from the room's centre unless the object is
        central, and "front" is towards its front if it has one. For several objects, `position` is their centroid and
        `index` the main one.
        """
        shape, position = self._room_shape, position or self._room_shape.positions[index]
        assert position
        headings = {"wall": shape.compute_nearest_wall_heading(index)}
        max_central_offset = _MAX_CENTRAL_OFFSET_RATIO * math.dist(shape.min_corner, shape.max_corner) / 2
        if math.dist(position, shape.center) > max_central_offset:
            headings["middle"] = compute_heading(shape.center, position)
        if (front_heading := self._layout.objects[index].facing) is not None:
            headings["front"] = front_heading + 180
        return headings

    def get_frame(self, heading: float) -> ReferenceFrame:
        """Return the frame of a distant viewer who looks at the whole room along `heading`, in degrees."""
        heading = round(heading / _HEADING_STEP_DEGREES) * _HEADING_STEP_DEGREES % 360
        if heading not in self._frame_by_heading:
            shape, radians = self._room_shape, math.radians(heading)
            distance = _VIRTUAL_VIEWER_DISTANCE_FACTOR * math.dist(shape.min_corner, shape.max_corner)
            position = shape.center[0] - distance * math.cos(radians), shape.center[1] - distance * math.sin(radians)
            self._frame_by_heading[heading] = ReferenceFrame(self._layout, Pose(position, heading))
        return self._frame_by_heading[heading]


def compute_heading(origin: Point2D, goal: Point2D) -> float:
    """Return the direction from `origin` to `goal`, in degrees counterclockwise from the x axis."""
    return math.degrees(math.atan2(goal[1] - origin[1], goal[0] - origin[0]))


def may_sides_differ(scene: Scene) -> bool:
    """Return whether the speaker's left may differ from the hearer's in `scene`, making a bare "left" ambiguous."""
    if scene.speaker is None or scene.viewer in ("none", "walls"):
        return False
    heading = scene.viewer.heading if isinstance(scene.viewer, Pose) else 90
    return compute_absolute_angle(scene.speaker.heading, heading) > MAX_SHARED_HEADING_DEGREES
