"""Reading and writing records."""

import io
import os
import warnings
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack
from typing import Protocol, TypeAlias, cast

from . import _native
from ._errors import RecordError, RecordWarning
from ._native import Game, Record

Path: TypeAlias = str | os.PathLike[str]
Rules: TypeAlias = Mapping[str, str | int] | str


class Readable(Protocol):
    def read(self, size: int, /) -> bytes: ...


class Writable(Protocol):
    def write(self, data: bytes, /) -> object: ...


def read(
    source: Path | Readable,
    *,
    variant: Path | None = None,
    rules: Rules | None = None,
    encoding: str | None = None,
    strict: bool = True,
) -> Iterator[Record]:
    """Yields the games of a path or a binary file, one at a time.

    Format, notation and encoding are found from the content. `variant` and `rules` are for games
    that state none. A game that cannot be read to its end raises `RecordError`; unless `strict`,
    it gives a `RecordWarning` instead and is yielded as far as it goes.
    """

    def stream() -> Iterator[Record | None]:
        with ExitStack() as stack:
            if isinstance(source, str | os.PathLike):
                file: Readable = stack.enter_context(open(source, "rb"))
            else:
                _check_binary(source, "read")
                file = source
            entries = _native.Reader(file.read, variant, rules, encoding)
            yield None
            for record, problems in entries:
                errors = [problem for problem in problems if problem.severity == "error"]
                for error in errors[:1] or (problems[-1:] if record is None else []):
                    if strict:
                        raise RecordError(error)
                    warnings.warn(error.message, RecordWarning, stacklevel=2)
                if record is not None:
                    yield record

    # Running to the first `yield` reports a missing file or a bad argument at the call.
    records = stream()
    next(records)
    return cast(Iterator[Record], records)


def read_text(
    text: str, *, variant: Path | None = None, rules: Rules | None = None, strict: bool = True
) -> Iterator[Record]:
    """As `read`, for the games in a string."""
    file = io.BytesIO(str.encode(text))
    return read(file, variant=variant, rules=rules, encoding="utf-8", strict=strict)


def write(
    target: Path | Writable,
    records: Record | Game | Iterable[Record | Game],
    *,
    format: str | None = None,
    notation: str = "iccs",
    encoding: str = "utf-8",
    program: str | None = None,
) -> int:
    """Writes games to a path or a binary file, one at a time, and returns their number.

    `format` is "pgn", "json", "xqf" or "dhtmlxq"; by default the path's ending decides, or else it
    is PGN. `program` makes the PGN that "xqwizard" or "pychess" imports. What the format cannot
    hold gives a `RecordWarning`. A path is replaced only once every game has been written.
    """

    def warn(loss: str) -> None:
        warnings.warn(loss, RecordWarning, stacklevel=3)

    if not isinstance(target, str | os.PathLike):
        _check_binary(target, "write")
    games = [records] if isinstance(records, Record | Game) else records
    return _native.write(target, games, format, notation, encoding, program, warn)


def _check_binary(file: object, method: str) -> None:
    if isinstance(file, io.TextIOBase) or not hasattr(file, method):
        raise TypeError(f"expected a path or a file in binary mode, not {type(file).__name__}")
