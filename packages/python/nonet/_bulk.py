"""The operations on many puzzles. NumPy is imported only by those who bring or ask for an array."""

from __future__ import annotations

import json
import sys
from itertools import count, islice
from typing import TYPE_CHECKING, Any, Iterable, Iterator, cast, overload

from . import _core
from ._calls import call_with_list, lines_of, settings_of, several, threads_of
from ._single import DEFAULT_LIMIT, VERDICTS
from ._types import PuzzleLike, Ratings, Verdict

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    Grids = NDArray[np.uint8]

CELLS = 81
SLICE = 1 << 16  # puzzles in a call, so that their texts and answers stay small


def is_array(puzzles: object) -> bool:
    """An array of strings is just an iterable of them."""
    numpy = sys.modules.get("numpy")
    return bool(numpy and isinstance(puzzles, numpy.ndarray) and puzzles.dtype.kind not in "OSTU")


def grids_of(array: Any) -> Grids:
    """Returns the array itself if its bytes lie as C needs them."""
    import numpy as np

    if array.shape[1:] not in ((CELLS,), (9, 9)):
        raise ValueError(f"an array of puzzles has the shape (n, 81), not {array.shape}")
    if array.dtype.kind not in "iu":
        raise ValueError(f"an array of puzzles holds whole numbers, not {array.dtype}")
    if array.dtype != np.uint8:
        for index in np.flatnonzero((array < 0) | (array > 9))[:1]:
            item, cell = divmod(int(index), CELLS)
            place = f"item {item}: r{cell // 9 + 1}c{cell % 9 + 1}"
            raise ValueError(f"{place} holds {array.flat[index]}, which is not from 0 to 9")
    return np.ascontiguousarray(array, np.uint8)


def call_with_grids(
    operation: str, grids: Grids, settings: str, threads: int | None, first: int, *results: int
) -> str:
    counts = threads_of(threads), 0, len(grids), first
    return _core.call(operation, "", settings, *counts, grids.ctypes.data, *results)


def answers(
    operation: str, puzzles: Iterable[PuzzleLike], settings: str, threads: int | None
) -> Iterator[list[str]]:
    """Yields a line for each puzzle, a slice at a time."""
    if is_array(puzzles):
        grids = grids_of(puzzles)
        for first in range(0, len(grids), SLICE):
            part = grids[first : first + SLICE]
            yield lines_of(call_with_grids(operation, part, settings, threads, first))
        return
    rest = iter(several(puzzles))
    for first in count(0, SLICE):
        texts = list(islice(rest, SLICE))
        if not texts:
            return
        yield lines_of(call_with_list(operation, texts, settings, threads, first=first))


@overload
def solve_many(puzzles: NDArray[np.integer[Any]], *, threads: int | None = 1) -> Grids: ...  # type: ignore
@overload
def solve_many(puzzles: Iterable[PuzzleLike], *, threads: int | None = 1) -> list[str | None]: ...
def solve_many(puzzles: Any, *, threads: int | None = 1) -> Any:
    """Returns a solution of each puzzle, several times faster than a call for each.

    An iterable gives a list, with None for a puzzle that has no solution. An array of the shape
    (n, 81) or (n, 9, 9) gives one of the same shape, with zeros for such a puzzle.
    """
    if not is_array(puzzles):
        return [line or None for part in answers("solve", puzzles, "", threads) for line in part]
    import numpy as np

    grids = grids_of(puzzles)
    solutions = np.empty_like(grids)
    call_with_grids("solve", grids, "", threads, 0, solutions.ctypes.data)
    return solutions


@overload
def count_many(  # type: ignore
    puzzles: NDArray[np.integer[Any]], limit: int = ..., *, threads: int | None = 1
) -> NDArray[np.uint64]: ...
@overload
def count_many(
    puzzles: Iterable[PuzzleLike], limit: int = ..., *, threads: int | None = 1
) -> list[int]: ...
def count_many(puzzles: Any, limit: int = DEFAULT_LIMIT, *, threads: int | None = 1) -> Any:
    """Counts each puzzle's solutions, up to `limit`. An array gives an array."""
    settings = settings_of(limit=limit)
    if not is_array(puzzles):
        return [int(line) for part in answers("count", puzzles, settings, threads) for line in part]
    import numpy as np

    grids = grids_of(puzzles)
    counts = np.empty(len(grids), np.uint64)
    call_with_grids("count", grids, settings, threads, 0, 0, counts.ctypes.data)
    return counts


def check_many(puzzles: Iterable[PuzzleLike], *, threads: int | None = 1) -> list[Verdict]:
    """Returns "unique", "multiple" or "none" for each puzzle."""
    return [VERDICTS[found] for found in count_many(puzzles, 2, threads=threads)]


def rate_many(
    puzzles: Iterable[PuzzleLike], *, ceiling: float | str | None = None, threads: int | None = 1
) -> Ratings:
    """Rates each puzzle, and returns the columns of a data frame."""
    columns: dict[str, list[object]] = {key: [] for key in Ratings.__annotations__}
    for part in answers("rate", puzzles, settings_of(ceiling=ceiling), threads):
        rows = json.loads(f"[{','.join(part)}]")
        for key, column in columns.items():
            shared: dict[object, object] = {}  # one object for each value that repeats
            column.extend([shared.setdefault(row[key], row[key]) for row in rows])
    return cast(Ratings, columns)


def to_array(puzzles: Iterable[PuzzleLike]) -> Grids:
    """Returns classic puzzles as an array of the shape (n, 81), with 0 for an empty cell."""
    import numpy as np

    lines = [line for part in answers("line", puzzles, "", 1) for line in part]
    for index, line in enumerate(lines):
        if len(line) != CELLS or line.strip(".123456789"):
            raise ValueError(f"item {index}: an array holds only classic 9x9 puzzles")
    cells = bytearray("".join(lines), "ascii").translate(
        bytes.maketrans(b".123456789", bytes(range(10)))
    )
    return np.frombuffer(cells, np.uint8).reshape(-1, CELLS)
