"""Results as a Parquet table, with a column for each key of the JSON rows. Trees are kept as JSON text."""

from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, BinaryIO, Literal, Union, get_args, get_origin

import msgspec
from msgspec import structs
lazy import pyarrow as pa
lazy import pyarrow.parquet as pq

from solver.api.result import Result
from solver.common.errors import require_extra

require_extra("Parquet", "parquet", "pyarrow")

_ROWS_PER_GROUP = 16_384
_JOURNAL_METADATA_KEY = b"singleout"
_ARROW_TYPE_BY_PYTHON_TYPE = {
    str: pa.string(),
    int: pa.int64(),
    float: pa.float64(),
    bool: pa.bool_(),
    tuple[str, ...]: pa.list_(pa.string()),
    tuple[float, ...]: pa.list_(pa.float64()),
}
_DECODER = msgspec.json.Decoder(dict[str, msgspec.Raw])


def get_output_paths(table_path: Path) -> list[Path]:
    return [table_path]


def convert_rows(lines: BinaryIO, temporary_paths: Sequence[Path], journal_data: bytes) -> None:
    """Convert the JSON `lines` of results to a table at `temporary_paths[0]`, one row group at a time.

    `journal_data` is stored in the table's metadata.
    """
    arrow_types = {field.name: _to_arrow_type(field.type) for field in structs.fields(Result)}
    schema = pa.schema(
        [(name, arrow_type or pa.string()) for name, arrow_type in arrow_types.items()],
        {_JOURNAL_METADATA_KEY: journal_data},
    )
    with (
        temporary_paths[0].open("wb") as table_file,
        pq.ParquetWriter(table_file, schema, compression="zstd") as writer,
    ):
        while rows := [_DECODER.decode(line) for line in islice(lines, _ROWS_PER_GROUP)]:
            columns = {}
            for name, arrow_type in arrow_types.items():
                decode_cell: Any = bytes if arrow_type is None else msgspec.json.decode
                columns[name] = [decode_cell(row[name]) if name in row else None for row in rows]
            writer.write_table(pa.table(columns, schema))


def read_journal(path: Path) -> bytes:
    """Return the journal that `convert_rows` stored in the table `path`, or no bytes for any other file."""
    try:
        with path.open("rb") as stream:
            return bytes((pq.read_schema(stream).metadata or {}).get(_JOURNAL_METADATA_KEY, b""))
    except pa.ArrowException:
        return b""


def _to_arrow_type(annotation: Any) -> Any:
    """Return the Arrow type for the optionally nullable `annotation`, or None if it has no flat type."""
    member_types = get_args(annotation) if get_origin(annotation) in (Union, UnionType) else (annotation,)
    python_type, *other_types = (member_type for member_type in member_types if member_type is not NoneType)
    if other_types:
        return None
    return pa.string() if get_origin(python_type) is Literal else _ARROW_TYPE_BY_PYTHON_TYPE.get(python_type)
