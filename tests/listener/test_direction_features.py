"""The listener's features for "top" and "bottom" in a room have the correct sign."""

import pytest

from solver import check
from solver.listener.model import Listener

# Three equal boxes above each other: on the floor, at table height and above head height.
ROOM = {
    "objects": [
        {"id": "table", "type": "table", "position": [0, 2, 0.4], "extent": [1, 1, 0.8]},
        {"id": "door", "type": "door", "position": [3, 4, 1], "extent": [1, 0.1, 2]},
        {"id": "low", "type": "box", "position": [2, 2, 0.1], "extent": [0.2, 0.2, 0.2]},
        {"id": "middle", "type": "box", "position": [2, 2, 0.9], "extent": [0.2, 0.2, 0.2]},
        {"id": "high", "type": "box", "position": [2, 2, 2.1], "extent": [0.2, 0.2, 0.2]},
    ]
}
TEXTS_AND_RANKINGS = pytest.mark.parametrize(
    ("text", "expected_ids"),
    [("the top box", ["high", "middle", "low"]), ("the bottom box", ["low", "middle", "high"])],
)


def create_single_feature_listener(feature_name):
    """Return a listener that weights only the fit of the noun and the height feature `feature_name`."""
    return Listener(weights={"noun candidate": 10.0, f"extreme height: shared {feature_name}": 1.0})


@TEXTS_AND_RANKINGS
def test_shipped_listener_picks_box_at_stated_end(text, expected_ids):
    assert check(ROOM, text).best == (expected_ids[0],)


# The shipped weights combine these features, so one with an inverted sign is outweighed unless it is tested alone.
@pytest.mark.parametrize("feature_name", ["half", "lag", "share"])
@TEXTS_AND_RANKINGS
def test_each_height_feature_ranks_boxes_from_stated_end(text, expected_ids, feature_name):
    result = check(ROOM, text, listener=create_single_feature_listener(feature_name))
    probabilities = {ranked.referent[0]: ranked.probability for ranked in result.ranking}
    first, second, third = (probabilities.get(box_id, 0.0) for box_id in expected_ids)
    assert first > second > third
