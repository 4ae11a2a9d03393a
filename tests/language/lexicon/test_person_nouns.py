import pytest

from solver.api.describer import describe
from tests.trials import make_scene

COMPATIBLE_NOUN_PAIRS = [
    "man guy",
    "man person",
    "man boy",
    "man player",
    "woman girl",
    "skier player",
    "girl tennis_player",
]
COMPATIBLE_NOUN_PAIRS += ["man people", "adult male", "mother bride"]


@pytest.mark.parametrize("pair", COMPATIBLE_NOUN_PAIRS)
def test_compatible_person_nouns_do_not_distinguish(pair):
    scene = make_scene(*((name, {}) for name in pair.split()))
    assert [describe(scene, target).status for target in ("o0", "o1")] == ["indistinguishable"] * 2


@pytest.mark.parametrize("pair", ["man woman", "boy girl", "man girl", "baby woman", "skier dog"])
def test_incompatible_person_nouns_distinguish(pair):
    assert describe(make_scene(*((name, {}) for name in pair.split()))).text == f"the {pair.split()[0]}"
