"""Successfulness, as in section 4.2 of Garoufi and Koller (2011), and features of a hearer's past speed."""

import math

from solver.scene.geometry.headings import to_egocentric
from solver.scene.model import Pose

# The walking distance that is equivalent to turning through one radian. The paper does not give its value.
DISTANCE_PER_RADIAN = 1.0
PACE_FEATURE_NAMES = ("pace", "recent-pace", "experience")
# The weight of the latest trial in `recent-pace`, an exponential moving average.
_PACE_SMOOTHING_FACTOR = 0.3


def compute_successfulness(
    is_correct: bool, seconds: float, pose: Pose | None, target_position: tuple[float, ...] | None
) -> float:
    """Return the distance from `pose` to `target_position`, turning included, divided by `seconds`.

    The result is 0 unless `is_correct`, and 1 / `seconds` if the pose or the position is None.
    """
    if not is_correct:
        return 0.0
    if pose is None or target_position is None:
        return 1 / seconds
    relative_position = to_egocentric(pose, target_position)
    return (math.hypot(*relative_position) + DISTANCE_PER_RADIAN * abs(math.atan2(*relative_position))) / seconds


class PaceTracker:
    """Accumulates one hearer's trials into context features for the next trial."""

    def __init__(self) -> None:
        self._trial_count = self._resolved_count = 0
        self._log_speed_sum = self._recent_log_speed = 0.0

    def compute_features(self) -> dict[str, float]:
        """Return `experience`, log(1 + trial count), and after a correct trial also `pace` and `recent-pace`.

        These are the mean and the exponential moving average of the log successfulness of the correct trials.
        """
        pace_features = (
            {"pace": self._log_speed_sum / self._resolved_count, "recent-pace": self._recent_log_speed}
            if self._resolved_count
            else {}
        )
        return pace_features | {"experience": math.log1p(self._trial_count)}

    def record_trial(self, successfulness: float) -> None:
        """Count a trial and, if its `successfulness` is positive, update the mean and the recent log speed."""
        self._trial_count += 1
        if successfulness > 0:
            log_speed = math.log(successfulness)
            self._recent_log_speed += (log_speed - self._recent_log_speed) * (
                _PACE_SMOOTHING_FACTOR if self._resolved_count else 1
            )
            self._log_speed_sum += log_speed
            self._resolved_count += 1
