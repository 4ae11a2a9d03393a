"""The meaning, cost and size of every solution that a backend returns are validated."""

import pytest

from solver import BackendError
from solver.language.syntax.description import Relation
from tests.api.stub_backend import DOOR, LAMP, RED, describe_with_stub, make_mug_phrase


def test_valid_solution_is_accepted():
    assert describe_with_stub(make_mug_phrase(Relation("near", LAMP), Relation("near", DOOR)), 5, 5).cost == 5


@pytest.mark.parametrize(("cost", "size"), [(-99, 2), (3, 2), (2, 1)])
def test_wrong_cost_or_size_is_rejected(cost, size):
    with pytest.raises(BackendError, match=r"really costs 2\.0 and has size 2"):
        describe_with_stub(make_mug_phrase(RED), cost, size)


def test_description_with_remaining_distractor_is_rejected():
    with pytest.raises(BackendError, match="leave 2 objects"):
        describe_with_stub(make_mug_phrase(), 1, 1)
