"""How much work a guide does in one frame. It depends only on the caller's clock and poses, so it is reproducible."""

import math

from solver.scene.geometry.headings import compute_absolute_angle
from solver.scene.model import Pose

# While the hearer moves smoothly, a view is evaluated at most this often: on every sixth frame at 60 frames a second.
EVALUATION_INTERVAL_SECONDS = 0.09
# A frame runs one step of a search, and one more for each such period since the previous frame.
_SEARCH_STEP_PERIOD_SECONDS = 0.06
# A caller whose frames are at least this far apart is not a real-time loop, so its searches finish at once.
_MAX_REAL_TIME_FRAME_SECONDS = 0.2
# A larger change of pose, in margins or degrees, is evaluated at once.
_MAX_SMOOTH_MARGINS, _MAX_SMOOTH_DEGREES = 10, 25
# A smaller change of pose is within the tolerances that a description already allows for.
_MAX_NEGLIGIBLE_MARGINS, _MAX_NEGLIGIBLE_DEGREES = 0.25, 1


def compute_max_step_count(frame_seconds: float) -> float:
    """Return the number of search steps allowed in a frame `frame_seconds` after the previous one, or infinity."""
    is_real_time = frame_seconds < _MAX_REAL_TIME_FRAME_SECONDS
    return 1 + frame_seconds // _SEARCH_STEP_PERIOD_SECONDS if is_real_time else math.inf


def is_smooth_change(first: Pose, second: Pose, margin: float) -> bool:
    """Return whether the change from `first` to `second`, in a scene with `margin`, can wait for an evaluation."""
    return _are_within(first, second, _MAX_SMOOTH_MARGINS * margin, _MAX_SMOOTH_DEGREES)


def is_negligible_change(first: Pose, second: Pose, margin: float) -> bool:
    """Return whether a decision made for the pose `first` also holds for `second`, in a scene with `margin`."""
    return _are_within(first, second, _MAX_NEGLIGIBLE_MARGINS * margin, _MAX_NEGLIGIBLE_DEGREES)


def _are_within(first: Pose, second: Pose, distance: float, degrees: float) -> bool:
    """Return whether the poses `first` and `second` differ only by up to `distance` and a turn of up to `degrees`."""
    return (
        (first.room, first.field_of_view, len(first.position))
        == (second.room, second.field_of_view, len(second.position))
        and math.dist(first.position, second.position) <= distance
        and compute_absolute_angle(first.heading, second.heading) <= degrees
    )
