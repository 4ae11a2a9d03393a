"""Checksums of a job's settings, for deciding whether a run can resume a previous one."""

import zlib
from collections.abc import Mapping
from importlib.metadata import version
from pathlib import Path
from typing import Any

from msgspec import structs

from solver.batch.job import DescribeJob


def compute_fingerprint(job: DescribeJob, export: str, options: Mapping[str, Any]) -> dict[str, int]:
    """Return a checksum, by setting name, of everything other than the input that determines the rows.

    The names of files in the reader `options` are left out. Their content is part of the input.
    """
    speaker = job.speaker
    settings = {
        "version": version("singleout"),
        "export": export,
        "costs": speaker.costs,
        "lexicon": speaker.lexicon,
        "backend": speaker.backend.name,
        "time-limit": speaker.time_limit,
        **(speaker.perceiver.get_settings() if speaker.perceiver else {}),
        **structs.asdict(speaker.language),
        **structs.asdict(job.target_filter),
        **structs.asdict(job.row_options),
        **{name: _canonicalize_option(value) for name, value in options.items()},
    }
    return {
        name.replace("_", "-"): zlib.crc32(ascii(_canonicalize_value(value)).encode())
        for name, value in settings.items()
    }


def _canonicalize_option(option: object) -> object:
    """Return the CRC of `option` if it is an array or an image, None if it is a file's path, and else `option`."""
    if hasattr(option, "tobytes"):
        return zlib.crc32(option.tobytes())
    return None if isinstance(option, str | Path) and Path(option).is_file() else option


def _canonicalize_value(value: Any) -> object:
    """Return the state that a pickle of `value` holds, as nested lists that are equal in every process.

    Set order and object sharing vary by process, and are removed.
    """
    if isinstance(value, int) and not isinstance(value, bool):
        return float(value) if abs(value) < 2**53 else value
    if value is None or isinstance(value, str | bytes | float | bool):
        return value
    if isinstance(value, Mapping):
        return [(_canonicalize_value(key), _canonicalize_value(item)) for key, item in value.items()]
    if isinstance(value, set | frozenset):
        return sorted(ascii(_canonicalize_value(item)) for item in value)
    if isinstance(value, list | tuple):
        return [_canonicalize_value(item) for item in value]
    return getattr(value, "__qualname__", None) or _canonicalize_value(value.__reduce_ex__(4)[:3])
