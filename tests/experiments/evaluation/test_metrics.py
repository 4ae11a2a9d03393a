import pytest

from solver.experiments.evaluation.metrics import (
    compute_bleu,
    compute_dice,
    compute_edit_distance,
    compute_masi,
    is_exact_match,
)


@pytest.mark.parametrize(
    ("first", "second", "expected_dice", "expected_masi"),
    [("ab", "ab", 1, 1), ("a", "ab", 2 / 3, 1 / 2 * 2 / 3), ("ab", "bc", 1 / 2, 1 / 3 * 1 / 3), ("a", "b", 0, 0)],
)
def test_dice_and_masi_match_challenge_definitions(first, second, expected_dice, expected_masi):
    assert compute_dice(set(first), set(second)) == pytest.approx(expected_dice)
    assert compute_masi(set(second), set(first)) == pytest.approx(expected_masi)


def test_edit_distance_costs_two_per_substitution_and_one_per_insertion():
    assert compute_edit_distance("the red sofa", "the large red couch") == 3


def test_exact_match_ignores_case_and_punctuation():
    assert is_exact_match("The white-haired man.", "the white haired man")


def test_bleu_is_geometric_mean_of_four_ngram_precisions():
    expected = (4 / 5 * 3 / 4 * 2 / 3 * 1 / 2) ** 0.25
    assert compute_bleu(["the large red chair there"], ["the large red chair here"]) == pytest.approx(expected)
