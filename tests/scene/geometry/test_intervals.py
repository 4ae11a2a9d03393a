"""Overlap and gap of intervals."""

import pytest

from solver.scene.geometry.intervals import compute_overlap_length, compute_signed_gap


@pytest.mark.parametrize(("interval", "expected_length"), [((3, 9), 1), ((1, 3), 2), ((4, 5), 0), ((7, 9), -3)])
def test_overlap_length_is_symmetric(interval, expected_length):
    assert compute_overlap_length(0, 4, *interval) == compute_overlap_length(*interval, 0, 4) == expected_length


@pytest.mark.parametrize(("center_offset", "expected_gap"), [(5, 2), (-5, 2), (3, 0), (2, -1)])
def test_signed_gap_is_negative_for_overlapping_intervals(center_offset, expected_gap):
    assert compute_signed_gap(center_offset, 1, 2) == expected_gap
