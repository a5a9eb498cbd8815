"""The files that a table is written to: Parquet and JSON Lines.

Rows are encoded where they were worked out, so the process that writes has little left to do.
"""

from __future__ import annotations

import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import IO, Any

from plyboard.core import checks
from plyboard.core.extras import require
from plyboard.errors import OptionError
from plyboard.records.lookup import suffix_of
from plyboard.study.tables.columns import Columns, type_of

Write = Callable[[Any], object]

_ROW_GROUP_BYTES = 8_000_000


class TableFile(ABC):
    """A kind of file, for a table with these columns."""

    def __init__(self, names: tuple[str, ...]) -> None:
        self.names = names

    @abstractmethod
    def encode(self, columns: Columns) -> Any:
        """Some rows, in a form that is quick to pickle and to write."""

    @abstractmethod
    def writing(self, file: IO[bytes]) -> AbstractContextManager[Write]:
        """The function that adds encoded rows to a file."""


class JsonLines(TableFile):
    """An object on each line."""

    def encode(self, columns: Columns) -> bytes:
        encode = json.JSONEncoder(separators=(",", ":")).encode
        rows = zip(*columns.values(), strict=True)
        return "".join(
            [encode(dict(zip(columns, row, strict=True))) + "\n" for row in rows]
        ).encode()

    @contextmanager
    def writing(self, file: IO[bytes]) -> Iterator[Write]:
        yield file.write


class Parquet(TableFile):
    """Rows are gathered into groups of some megabytes, since small ones are slow to read."""

    def encode(self, columns: Columns) -> Any:
        pyarrow = require("pyarrow", "data")
        types: dict[type, Any] = {
            int: pyarrow.int64(),
            float: pyarrow.float64(),
            str: pyarrow.utf8(),
        }
        try:
            arrays = [pyarrow.array(columns[name], types[type_of(name)]) for name in self.names]
            return pyarrow.record_batch(arrays, names=self.names)
        except (UnicodeError, TypeError) as error:
            raise OptionError(f"a record holds a value that is no Unicode text: {error}") from None

    @contextmanager
    def writing(self, file: IO[bytes]) -> Iterator[Write]:
        pyarrow, parquet = require("pyarrow", "data"), require("pyarrow.parquet", "data")
        schema = self.encode({name: [] for name in self.names}).schema
        batches: list[Any] = []

        def write_group() -> None:
            if any(map(len, batches)):
                writer.write_table(pyarrow.Table.from_batches(batches))
            batches.clear()

        def write(batch: Any) -> None:
            batches.append(batch)
            if sum(each.nbytes for each in batches) >= _ROW_GROUP_BYTES:
                write_group()

        with parquet.ParquetWriter(file, schema, compression="zstd") as writer:
            yield write
            write_group()


def kind_of(path: Path) -> type[TableFile]:
    """The kind of file that a path's suffix names."""
    if path.suffix.lower() == ".parquet":
        require("pyarrow", "data")
        return Parquet
    if suffix_of(path) in (".jsonl", ".ndjson"):
        return JsonLines
    wanted = "ends in .parquet, or in .jsonl and perhaps a compression's suffix"
    raise OptionError(f"a table's file {wanted}, unlike {checks.brief(str(path))}")
