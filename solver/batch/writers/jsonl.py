"""Results as JSON Lines."""

import msgspec

from solver.api.describer import Describer
from solver.api.result import Result

_ENCODER = msgspec.json.Encoder()


def encode_rows(describer: Describer | None, results: list[Result]) -> bytes:
    """Encode each of `results` as a line of JSON. `describer` is unused, and is there to match RowEncoder."""
    return _ENCODER.encode_lines(results)
