"""The fitted classifiers and thresholds of the appearance vocabulary for one model, and their file."""

from pathlib import Path

import msgspec
from msgspec import Struct

from solver.common.errors import InputError

CALIBRATION_FILE_NAME = "calibration.msgpack"


class AnswerCalibration(Struct, frozen=True):
    """One answer's logit: `weights` times a crop's embedding, plus `bias`, plus `prior_weight` times a log prior.

    `weights` are half-precision floats. The answer is clearly true from the probability `true_threshold`, and clearly
    false below `false_threshold`.
    """

    weights: bytes
    bias: float
    prior_weight: float
    true_threshold: float
    false_threshold: float


class Calibration(Struct, frozen=True):
    """The `answers` that were fitted to the model whose weights have `fingerprint`, by facet name and first prompt."""

    model_name: str
    fingerprint: str
    answers: dict[str, dict[str, AnswerCalibration]] = {}


def read_calibration(path: Path) -> Calibration:
    try:
        return msgspec.msgpack.decode(path.read_bytes(), type=Calibration)
    except msgspec.DecodeError as error:
        raise InputError(f"{path}: it is not a calibration file ({error})") from None
