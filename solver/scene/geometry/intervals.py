"""The overlap of two intervals on one axis, and the gap between them."""


def compute_overlap_length(first_start: float, first_end: float, second_start: float, second_end: float) -> float:
    """Return the length of the intersection of two intervals. If they are disjoint, return minus the gap."""
    return min(first_end, second_end) - max(first_start, second_start)


def compute_signed_gap(center_offset: float, first_half_length: float, second_half_length: float) -> float:
    """Return the gap between two intervals whose centers are `center_offset` apart. It is negative if they overlap."""
    return abs(center_offset) - first_half_length - second_half_length
