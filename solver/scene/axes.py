"""The coordinate conventions of engines, and their conversion to the internal one: x right, y forward, z up."""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple

from solver.common.errors import InputError

AxesName = Literal["ros", "gltf", "unity", "unreal"]
Vector = tuple[float, ...]

# Engines store rotations in single precision, so smaller differences in a computed angle are noise.
_ANGLE_DECIMALS = 4
_LENGTH_DECIMALS = 9
# A unit vector whose projection on the floor is shorter than this is vertical, and has no heading.
_MIN_HORIZONTAL_LENGTH = 0.02


class Axes(NamedTuple):
    """A coordinate convention: the index of its vertical axis, and two unit vectors in its floor coordinates.

    The floor coordinates are x and the other horizontal axis. In every convention, an angle runs from the first towards
    the second, and a vector of two numbers lies on the floor.
    """

    up_index: int
    right: tuple[int, int]
    forward: tuple[int, int]

    def to_internal_position(self, position: Vector) -> Vector:
        first, second, *height = self._move_height_last(position)
        return (*(first * x + second * y + 0.0 for x, y in (self.right, self.forward)), *height)

    def to_user_position(self, position: Vector) -> Vector:
        right, forward, *height = position
        floor = (right * x + forward * y + 0.0 for x, y in zip(self.right, self.forward, strict=True))
        return self._move_height_last((*floor, *height))

    def to_internal_heading(self, heading: float) -> float:
        return self._x_heading + self.handedness * heading

    def to_user_heading(self, heading: float) -> float:
        return self.handedness * (heading - self._x_heading) + 0.0

    @property
    def handedness(self) -> int:
        """1 if angles are counter-clockwise when seen from above, and -1 if they are clockwise."""
        return self.right[0] * self.forward[1] - self.right[1] * self.forward[0]

    @property
    def _x_heading(self) -> float:
        """The internal heading of the +x axis."""
        return math.degrees(math.atan2(self.forward[0], self.right[0]))

    def _move_height_last(self, vector: Vector) -> Vector:
        """Return `vector` with its floor coordinates first. The permutation is its own inverse."""
        return (vector[0], vector[2], vector[1]) if (self.up_index, len(vector)) == (1, 3) else vector

    def compute_heading(self, rotation_matrix: Sequence[Vector]) -> float | None:
        """Return the heading of the forward axis after `rotation_matrix`, in these axes, or None if it is vertical."""
        first, second, _ = self._move_height_last(_transform_vector(rotation_matrix, self.to_user_position((0, 1, 0))))
        is_vertical = math.hypot(first, second) < _MIN_HORIZONTAL_LENGTH
        return None if is_vertical else round(math.degrees(math.atan2(second, first)), _ANGLE_DECIMALS)

    def compute_view_heading(self, rotation_matrix: Sequence[Vector]) -> float:
        """Return the heading of a viewer with `rotation_matrix`, in these axes, at any pitch.

        A viewer who looks straight down faces the top of their view, and one who looks straight up faces its bottom.
        """
        if (heading := self.compute_heading(rotation_matrix)) is not None:
            return heading
        first, second, _ = self.to_internal_position(
            _transform_vector(rotation_matrix, self.to_user_position((1, 0, 0)))
        )
        return round(self.to_user_heading(math.degrees(math.atan2(second, first)) + 90), _ANGLE_DECIMALS)

    def fit_upright_box(self, matrix: Sequence[Vector], extent: Vector) -> tuple[Vector, float | None]:
        """Return the extent and rotation, in these axes, of an upright box around a box of `extent` after `matrix`.

        The rotation is the heading of the longest edge on the floor, reduced to within 45 degrees of 0. None means 0.
        """
        lengths = extent if len(extent) == 3 else self._move_height_last((*extent, 0))
        edges = [self._move_height_last(tuple(row[axis] * lengths[axis] for row in matrix)) for axis in range(3)]
        x, y, _ = max(edges, key=lambda edge: math.hypot(*edge[:2]))
        rotation = (round(math.degrees(math.atan2(y, x)), _ANGLE_DECIMALS) + 45) % 90 - 45
        cos, sin = math.cos(math.radians(rotation)), math.sin(math.radians(rotation))
        aligned_edges = [(x * cos + y * sin, y * cos - x * sin, z) for x, y, z in edges]
        sides = tuple(round(sum(map(abs, side)), _LENGTH_DECIMALS) for side in zip(*aligned_edges, strict=True))
        return self._move_height_last(sides[: len(extent)]), round(rotation, _ANGLE_DECIMALS) or None


INTERNAL_AXES = Axes(2, right=(1, 0), forward=(0, 1))
AXES_BY_NAME: dict[AxesName, Axes] = {
    "ros": Axes(2, right=(0, -1), forward=(1, 0)),
    "gltf": Axes(1, right=(1, 0), forward=(0, -1)),
    "unity": Axes(1, right=(1, 0), forward=(0, 1)),
    "unreal": Axes(2, right=(0, 1), forward=(1, 0)),
}
AXES_HINT = "state the scene's axes: ros, gltf (also Godot, ARKit and three.js), unity or unreal"
UNKNOWN_HANDEDNESS_REASON = f"up: y does not determine left and right; {AXES_HINT}"


def to_rotation_matrix(quaternion: Vector) -> tuple[Vector, Vector, Vector]:
    """Return the rows of the matrix of `quaternion`, (x, y, z, w), which need not have unit length."""
    if len(quaternion) != 4 or not 0 < (norm := math.hypot(*quaternion)) < math.inf:
        raise InputError(f"quaternion: expected 4 finite numbers [x, y, z, w], not all 0; got {list(quaternion)}")
    x, y, z, w = (component / norm for component in quaternion)
    return (
        (1 - 2 * (y * y + z * z), 2 * (x * y - z * w), 2 * (x * z + y * w)),
        (2 * (x * y + z * w), 1 - 2 * (x * x + z * z), 2 * (y * z - x * w)),
        (2 * (x * z - y * w), 2 * (y * z + x * w), 1 - 2 * (x * x + y * y)),
    )


def _transform_vector(matrix: Sequence[Vector], vector: Vector) -> Vector:
    return tuple(math.sumprod(row, vector) for row in matrix)
