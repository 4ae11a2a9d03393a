import math
import random

import pytest
from msgspec import structs

from solver import Pose
from solver.common.resources import CONFIGS_DIRECTORY
from solver.experiments.simulation.hearer import TICK_SECONDS, SimulatedHearer
from solver.experiments.simulation.visual_search import HearerParameters
from solver.formats.scenes.loader import load_scene
from solver.language.syntax.description import Attribute, Extreme, Phrase, Relation

NOISELESS_PARAMETERS = HearerParameters(slip=0, mirror=0, bearing_noise=0, distance_noise=0)


def simulate_click(*modifiers, parameters=NOISELESS_PARAMETERS, start_position=(2, 0), seed=0):
    """Return the id that the hearer clicks in Table 3's room and the time of the click, or (None, None).

    The phrase's referent ids are invalid, so the hearer cannot be using them.
    """
    room_objects = load_scene(CONFIGS_DIRECTORY / "scenes/table-3.yaml").objects
    hearer = SimulatedHearer(room_objects, Pose(start_position, 90), parameters, random.Random(seed))
    hearer.receive_description("four words to read", Phrase(("?",), "button", modifiers))
    return next(
        ((clicked_id, tick * TICK_SECONDS) for tick in range(300) if (clicked_id := hearer.advance_tick())),
        (None, None),
    )


def test_simulated_hearer_clicks_described_object():
    picture = Phrase(("?",), "picture", ())
    assert simulate_click(Extreme("left"))[0] == simulate_click(Relation("left-of", picture))[0] == "b1"
    assert simulate_click(Extreme("right"))[0] == simulate_click(Relation("right-of", picture))[0] == "b2"
    assert simulate_click(Attribute("color", "red"))[0] is None


def test_simulated_hearer_has_walking_time_and_mirror_errors():
    extra_walk_seconds = (math.hypot(1, 10) - math.hypot(1, 4)) / NOISELESS_PARAMETERS.walking_speed
    assert simulate_click(Extreme("left"), start_position=(2, -6))[1] - simulate_click(Extreme("left"))[
        1
    ] == pytest.approx(extra_walk_seconds, abs=0.3)
    mirroring_parameters = structs.replace(NOISELESS_PARAMETERS, mirror=0.3)
    assert (
        15
        < sum(
            simulate_click(Extreme("left"), parameters=mirroring_parameters, seed=seed)[0] == "b2"
            for seed in range(100)
        )
        < 45
    )
