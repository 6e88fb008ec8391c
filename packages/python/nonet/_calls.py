"""Turns Python's values into the text that the C side takes."""

from __future__ import annotations

import json
import os
from contextlib import suppress
from typing import Any, Iterable

from . import _core
from ._types import PuzzleLike

MOST_THREADS = 1024


def text_of(puzzle: PuzzleLike) -> str:
    if isinstance(puzzle, str):
        return puzzle.replace("\0", "")  # a NUL would end it, and the reader ignores them
    if isinstance(puzzle, (bytes, bytearray)):
        return text_of(puzzle.decode("utf-8", "replace"))
    if not isinstance(puzzle, Iterable):
        raise TypeError(f"a puzzle is text, cells or rows, not {type(puzzle).__name__}")
    return json.dumps(puzzle, default=plain)


def plain(value: Any) -> object:
    """What JSON can hold of one of NumPy's values, or of any iterable."""
    return value.tolist() if hasattr(value, "tolist") else list(value)


def settings_of(**settings: object) -> str:
    words = []
    for name, value in settings.items():
        if value is not None:
            words += [name, str(value).lower() if isinstance(value, bool) else text_of(str(value))]
    return "".join(word + "\0" for word in words)


def threads_of(threads: int | None) -> int:
    """None stands for all the cores that this process may use."""
    if threads is None:
        usable = getattr(os, "sched_getaffinity", None)
        return len(usable(0)) if usable else os.cpu_count() or 1
    if not 1 <= threads <= MOST_THREADS:
        raise ValueError(f"threads takes a number from 1 to {MOST_THREADS} or None, not {threads}")
    return threads


def seconds_of(timeout: float | None) -> float:
    if timeout is not None and not timeout >= 0:
        raise ValueError(f"timeout takes seconds, or None for no limit, not {timeout}")
    return timeout or 0


def call(
    operation: str,
    puzzle: PuzzleLike,
    settings: str = "",
    threads: int | None = 1,
    timeout: float | None = None,
) -> str:
    return _core.call(
        operation, text_of(puzzle), settings, threads_of(threads), seconds_of(timeout)
    )


def call_with_list(
    operation: str,
    puzzles: Iterable[PuzzleLike],
    settings: str = "",
    threads: int | None = 1,
    timeout: float | None = None,
    first: int = 0,
) -> str:
    listed = list(several(puzzles))
    limits = threads_of(threads), seconds_of(timeout)
    return _core.call(operation, joined(listed), settings, *limits, len(listed), first)


def joined(puzzles: list[Any]) -> str:
    """Their texts with a NUL between each two. Most lists hold strings that need no change."""
    with suppress(TypeError):
        text = "\0".join(puzzles)
        if text.count("\0") == len(puzzles) - 1:
            return text
    return "\0".join(map(text_of, puzzles))


def several(puzzles: Iterable[PuzzleLike]) -> Iterable[PuzzleLike]:
    if isinstance(puzzles, (str, bytes)):
        raise TypeError("expected several puzzles, not one text; read() finds those in a text")
    return puzzles


def lines_of(answer: str) -> list[str]:
    return answer.split("\n")[:-1]
