"""Turns and steps: the move that brings an object into view, and the poses that may simplify its description."""

import math
from collections.abc import Collection
from typing import Literal

from msgspec import structs

from solver.language.knowledge.viewpoints import compute_heading
from solver.scene.geometry.headings import advance_position, compute_bearing
from solver.scene.model import Pose, SceneObject
from solver.situated.navigation.view import EDGE_TOLERANCE_DEGREES

# Each value is a key of the lexicon's words.
Turn = Literal["turn-left", "turn-right", "veer-left", "veer-right", "turn-around"]
Move = Literal[Turn, "walk-ahead", "go-up", "go-down"]

# A hearer is headed toward a position whose bearing is within this tolerance.
HEADING_TOLERANCE_DEGREES = 12
# The wider tolerance for a hearer who is already walking toward it.
WALKING_TOLERANCE_DEGREES = 25
# A turn up to this angle is a veer.
_MAX_VEER_DEGREES = 55
# A turn beyond this angle is a turn around.
_MIN_TURN_AROUND_DEGREES = 135
# The fractions of the distance to an object that a hearer may be asked to walk.
_WALK_DISTANCE_FRACTIONS = (0.4, 0.7, 1.0)
# The distance from the object, in margins, at which a full walk ends.
_STOP_DISTANCE_MARGINS = 3


def classify_turn(degrees: float) -> Turn:
    """Return the move for a turn of `degrees` to the right, or to the left if it is negative."""
    if abs(degrees) > _MIN_TURN_AROUND_DEGREES:
        return "turn-around"
    if abs(degrees) > _MAX_VEER_DEGREES:
        return "turn-right" if degrees > 0 else "turn-left"
    return "veer-right" if degrees > 0 else "veer-left"


def choose_move_toward(pose: Pose, position: tuple[float, ...], is_walking: bool) -> Move:
    """Return `walk-ahead` if `pose` is headed toward `position`, and otherwise the turn toward it."""
    bearing = compute_bearing(pose, position)
    return (
        "walk-ahead"
        if abs(bearing) <= (WALKING_TOLERANCE_DEGREES if is_walking else HEADING_TOLERANCE_DEGREES)
        else classify_turn(bearing)
    )


def is_sided(move: Move) -> bool:
    """Return whether `move` depends on which side is left."""
    return move.endswith(("left", "right"))


def generate_candidate_poses(
    goal: SceneObject, pose: Pose, margin: float, is_walking: bool
) -> dict[str, tuple[Move, Pose]]:
    """Return poses that may make `goal` easier to describe, keyed by name, each as (first move, resulting pose).

    The hearer may turn to face `goal`, walk toward it, or turn until it is near either edge of the view.
    """
    assert goal.position
    hearer_position, goal_position = (pose.position[0], pose.position[1]), (goal.position[0], goal.position[1])
    goal_heading = compute_heading(hearer_position, goal_position)
    bearing = compute_bearing(pose, goal_position)
    distance = math.dist(hearer_position, goal_position)
    candidates: dict[str, tuple[Move, Pose]] = (
        {"face": (classify_turn(bearing), with_position_and_heading(pose, hearer_position, goal_heading))}
        if abs(bearing) > HEADING_TOLERANCE_DEGREES
        else {}
    )
    walk_distance = distance - _STOP_DISTANCE_MARGINS * margin - min(goal.extent[:2] if goal.extent else (0,)) / 2
    for fraction in _WALK_DISTANCE_FRACTIONS if walk_distance > margin else ():
        candidates[f"walk {fraction}"] = (
            choose_move_toward(pose, goal_position, is_walking),
            with_position_and_heading(
                pose, advance_position(hearer_position, goal_heading, fraction * walk_distance), goal_heading
            ),
        )
    max_offset = min(pose.field_of_view / 2, _MAX_VEER_DEGREES) - 3 * EDGE_TOLERANCE_DEGREES
    for offset in (-max_offset, max_offset) if max_offset > HEADING_TOLERANCE_DEGREES else ():
        if abs(bearing - offset) > HEADING_TOLERANCE_DEGREES:
            candidates[f"aside {offset}"] = (
                classify_turn(bearing - offset),
                with_position_and_heading(pose, hearer_position, goal_heading + offset),
            )
    return candidates


def with_position_and_heading(pose: Pose, position: tuple[float, float], heading: float) -> Pose:
    """Return `pose` at the floor `position` with `heading`. It keeps its height."""
    return structs.replace(pose, position=(*position, *pose.position[2:]), heading=heading)


def find_approached_distractor(
    goal: SceneObject,
    distractors: Collection[SceneObject],
    described_pose: Pose,
    previous_pose: Pose,
    current_pose: Pose,
) -> SceneObject | None:
    """Return the one of `distractors` that the hearer faces and has turned or walked toward, or None.

    `described_pose` is the hearer's pose when `goal` was described. The result is None while the hearer is still
    turning toward `goal`, as measured from `previous_pose` to `current_pose`.
    """
    assert goal.position
    goal_bearing = abs(compute_bearing(current_pose, goal.position))
    if goal_bearing < abs(compute_bearing(previous_pose, goal.position)) - 1:
        return None
    for distractor in distractors:
        assert distractor.position
        distractor_bearing = abs(compute_bearing(current_pose, distractor.position))
        initial_distance, current_distance = (
            math.dist(pose.position[:2], distractor.position[:2]) for pose in (described_pose, current_pose)
        )
        has_turned = (
            distractor_bearing < abs(compute_bearing(described_pose, distractor.position)) - HEADING_TOLERANCE_DEGREES
        )
        has_approached = current_distance < 0.75 * initial_distance and current_distance < math.dist(
            current_pose.position[:2], goal.position[:2]
        )
        if distractor_bearing <= HEADING_TOLERANCE_DEGREES < goal_bearing - distractor_bearing and (
            has_turned or has_approached
        ):
            return distractor
    return None
