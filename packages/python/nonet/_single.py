"""The operations on one puzzle."""

from __future__ import annotations

import json
import os
from typing import Any, Iterable, Literal, cast

from ._calls import call, call_with_list, lines_of, settings_of, text_of
from ._types import Analysis, Candidate, Hint, Language, PuzzleLike, Rating, Symmetry, Verdict

VERDICTS: tuple[Verdict, ...] = ("none", "unique", "multiple")
DEFAULT_LIMIT = 1_000_000


class Puzzle(str):
    """A puzzle's line, which draws itself in a notebook. It is a string in every other way."""

    __slots__ = ()

    def __new__(cls, puzzle: PuzzleLike) -> Puzzle:
        return super().__new__(cls, call("line", puzzle)[:-1])

    def _repr_svg_(self) -> str:
        return svg(self)


def as_puzzle(line: str) -> Puzzle:
    """For a line that the library wrote, and so needs no reading."""
    return str.__new__(Puzzle, line)


def solve(
    puzzle: PuzzleLike, *, threads: int | None = 1, timeout: float | None = None
) -> Puzzle | None:
    """Returns a solution, or None. It does not ask whether there are more; check() does."""
    line = call("solve", puzzle, "", threads, timeout)[:-1]
    return as_puzzle(line) if line else None


def check(puzzle: PuzzleLike, *, threads: int | None = 1, timeout: float | None = None) -> Verdict:
    """Returns "unique", "multiple" or "none"."""
    return VERDICTS[count(puzzle, 2, threads=threads, timeout=timeout)]


def count(
    puzzle: PuzzleLike,
    limit: int = DEFAULT_LIMIT,
    *,
    threads: int | None = 1,
    timeout: float | None = None,
) -> int:
    """Counts the solutions, and stops at `limit`."""
    return int(call("count", puzzle, settings_of(limit=limit), threads, timeout))


def solutions(
    puzzle: PuzzleLike, limit: int = DEFAULT_LIMIT, *, timeout: float | None = None
) -> list[Puzzle]:
    """Lists the solutions, up to `limit`."""
    answer = call("solutions", puzzle, settings_of(limit=limit), 1, timeout)
    return [as_puzzle(line) for line in lines_of(answer)]


def rate(
    puzzle: PuzzleLike,
    *,
    ceiling: float | str | None = None,
    threads: int | None = 1,
    timeout: float | None = None,
) -> Rating:
    """Rates a puzzle that has one solution. Above `ceiling`, the rating is a quick lower bound."""
    answer = call("rate", puzzle, settings_of(ceiling=ceiling), threads, timeout)
    return cast(Rating, json.loads(answer))


def analyze(
    puzzle: PuzzleLike, *, threads: int | None = 1, timeout: float | None = None
) -> Analysis:
    """Finds redundant givens, backdoors, true candidates, and givens that may be wrong."""
    return cast(Analysis, json.loads(call("analyze", puzzle, "", threads, timeout)))


def position(board: PuzzleLike | None, removed: Iterable[Candidate], language: Language) -> str:
    return settings_of(
        board=None if board is None else text_of(board),
        removed=",".join(f"{each['cell']}={each['digit']}" for each in removed),
        language=language,
    )


def hint(
    puzzle: PuzzleLike,
    *,
    board: PuzzleLike | None = None,
    removed: Iterable[Candidate] = (),
    language: Language = "en",
    timeout: float | None = None,
) -> Hint:
    """Returns the easiest next step, or else the player's mistake.

    `board` has the player's digits. `removed` has the candidates that the player has ruled out,
    such as the eliminations of earlier hints.
    """
    answer = call("hint", puzzle, position(board, removed, language), 1, timeout)
    return cast(Hint, json.loads(answer))


def explain(
    puzzle: PuzzleLike,
    *,
    board: PuzzleLike | None = None,
    removed: Iterable[Candidate] = (),
    language: Language = "en",
    timeout: float | None = None,
) -> list[Hint]:
    """Returns every step from here to the solution."""
    answer = call("explain", puzzle, position(board, removed, language), 1, timeout)
    return [json.loads(line) for line in lines_of(answer)]


def random_seed() -> int:
    return int.from_bytes(os.urandom(8), "little")


def generate_many(
    number: int,
    *,
    rules: str | Iterable[str] = (),
    mask: PuzzleLike | None = None,
    patterns: Iterable[PuzzleLike] = (),
    seed: int | None = None,
    threads: int | None = 1,
    timeout: float | None = None,
    **options: Any,
) -> list[Puzzle]:
    """Makes `number` puzzles with the options of generate(), far faster than a call for each."""
    settings = settings_of(
        number=number,
        rules=rules if isinstance(rules, str) else ",".join(rules),
        mask=None if mask is None else text_of(mask),
        seed=random_seed() if seed is None else seed,
        **options,
    )
    answer = call_with_list("generate", patterns, settings, threads, timeout)
    return [as_puzzle(line) for line in lines_of(answer)]


def generate(
    *,
    size: int | None = None,
    rules: str | Iterable[str] = (),
    givens: int | None = None,
    symmetry: Symmetry = "none",
    minimal: bool = False,
    difficulty: str | float | None = None,
    comfortable: bool = False,
    technique: str | None = None,
    mask: PuzzleLike | None = None,
    method: Literal["auto", "search", "pattern"] = "auto",
    patterns: Iterable[PuzzleLike] = (),
    seed: int | None = None,
    start: int = 0,
    threads: int | None = 1,
    timeout: float | None = 60,
) -> Puzzle:
    """Makes a puzzle with one solution: the same as `nonet generate` does with these options."""
    return generate_many(1, **locals())[0]


def canon(puzzle: PuzzleLike) -> Puzzle:
    """Returns the form that a classic puzzle shares with all that are equivalent to it."""
    return as_puzzle(call("canon", puzzle)[:-1])


def shuffle(puzzle: PuzzleLike, *, seed: int | None = None) -> Puzzle:
    """Returns an equivalent puzzle that looks different."""
    settings = settings_of(seed=random_seed() if seed is None else seed)
    return as_puzzle(call("shuffle", puzzle, settings)[:-1])


def svg(puzzle: PuzzleLike, *, language: Language = "en") -> str:
    """Draws the puzzle, with a variant's rules under it."""
    return call("svg", puzzle, settings_of(language=language))
