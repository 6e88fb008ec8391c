"""Measures rating in four bands of difficulty: whole processes, one thread, file in and out.

    make bench-rate ARGS="--peer 'NAME=COMMAND' ..."

A peer writes a line for each puzzle, in which the first figure such as 4.2 is its rating; the line
may start with the puzzle. Keep a peer to one thread yourself.
"""

import argparse
import math
import re
import sys
import tempfile
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import Sequence

from measure import NONET, Program, data_file, machine, print_table

BANDS = {"below 2.5": (0, 2.5), "2.5-4.9": (2.5, 5), "5-7.4": (5, 7.5), "7.5 up": (7.5, math.inf)}
OURS = Program("nonet", [NONET, "rate", "-j", "1", "{in}"])


@dataclass(frozen=True)
class Rated:
    puzzle: str
    rating: float


@dataclass(frozen=True)
class Result:
    per_second: float
    ratings: Sequence[float]


def rating_in(line: str) -> float:
    figure = re.search(r"\d+\.\d", re.sub(r"^[0-9.]{81}", "", line))
    return float(figure.group()) if figure else math.nan


def read_rated(path: Path) -> list[Rated]:
    lines = path.read_text().splitlines()
    return [Rated(line[:81], rating_in(line)) for line in lines if re.match(r"[0-9.]{81}\s", line)]


def measure(program: Program, puzzles: Sequence[str], runs: int, least_seconds: float) -> Result:
    """Repeats the puzzles until a run is long enough for its start-up not to matter."""
    with tempfile.TemporaryDirectory() as folder:
        source, result = Path(folder) / "puzzles.txt", Path(folder) / "ratings.txt"
        text = "".join(puzzle + "\n" for puzzle in puzzles)
        source.write_text(text)
        seconds = program.time(source, result)
        ratings = [rating_in(line) for line in result.read_text().splitlines()]
        if len(ratings) != len(puzzles):
            sys.exit(f"{program.name} gave {len(ratings)} lines for {len(puzzles)} puzzles")

        copies = math.ceil(least_seconds / seconds)
        source.write_text(text * copies)
        times = [seconds] if copies == 1 else []
        times += [program.time(source, result) for _ in range(runs - len(times))]
    return Result(len(puzzles) * copies / min(times), ratings)


def describe(result: Result, band: Sequence[Rated]) -> str:
    agreeing = sum(ours == known.rating for ours, known in zip(result.ratings, band))
    return f"{result.per_second:,.0f} ({100 * agreeing / len(band):.1f}%)"


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("file", nargs="?", type=Path, help="lines of a puzzle and its known rating")
    parser.add_argument("--peer", action="append", default=[], type=Program.parse)
    parser.add_argument("--runs", type=int, default=2)
    parser.add_argument("--seconds", type=float, default=0.5, help="the least that a run lasts")
    parser.add_argument("--every", type=int, default=5, help="from 5.0 up, take every Nth puzzle")
    args = parser.parse_args()

    rated = read_rated(args.file or data_file("rate/se-rated.txt"))
    programs = [OURS, *args.peer]
    print(f"{machine()}\nPuzzles a second, best of {args.runs}, and agreement with the file.\n")
    rows = []
    signature = 0
    for name, (low, high) in BANDS.items():
        band = [r for r in rated if low <= r.rating < high][:: args.every if low >= 5 else 1]
        if not band:
            continue
        puzzles = [r.puzzle for r in band]
        ours, *peers = [measure(program, puzzles, args.runs, args.seconds) for program in programs]
        signature = zlib.crc32(repr(ours.ratings).encode(), signature)
        row = [name, str(len(band)), *(describe(result, band) for result in [ours, *peers])]
        if peers:
            row.append(f"{ours.per_second / max(peer.per_second for peer in peers):.1f}x")
        rows.append(row)
    header = ["Band", "Puzzles", *(program.name for program in programs)]
    print_table(header + (["Lead"] if args.peer else []), rows)
    print(f"Signature of the ratings: {signature:08x}")


if __name__ == "__main__":
    main()
