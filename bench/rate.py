"""Measures rating in bands of difficulty: whole processes, one thread, file in and out.

    make bench-rate ARGS="--peer 'NAME=COMMAND' ..."

A peer writes a line for each puzzle, in which the first figure such as 4.2 is its rating; the line
may start with the puzzle. Keep a peer to one thread yourself. Nested chains take a peer minutes;
`--only plain` leaves them out.
"""

import argparse
import math
import re
import resource
import sys
import tempfile
import zlib
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Callable, Sequence

from measure import NONET, Program, data_file, machine, print_table

BANDS = {"below 2.5": (0, 2.5), "2.5-4.9": (2.5, 5), "5-7.4": (5, 7.5), "7.5 up": (7.5, math.inf)}
NESTED_BANDS = {"9.6-10.4": (9.6, 10.5), "10.5-11.4": (10.5, 11.5), "11.5 up": (11.5, math.inf)}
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


def ratings_from(program: Program, result: Path, count: int) -> list[float]:
    ratings = [rating_in(line) for line in result.read_text().splitlines()]
    if len(ratings) != count:
        sys.exit(f"{program.name} gave {len(ratings)} lines for {count} puzzles")
    return ratings


def measure(program: Program, puzzles: Sequence[str], runs: int, least_seconds: float) -> Result:
    """Repeats the puzzles until a run is long enough for its start-up not to matter."""
    with tempfile.TemporaryDirectory() as folder:
        source, result = Path(folder) / "puzzles.txt", Path(folder) / "ratings.txt"
        text = "".join(puzzle + "\n" for puzzle in puzzles)
        source.write_text(text)
        seconds = program.time(source, result)
        ratings = ratings_from(program, result, len(puzzles))

        copies = math.ceil(least_seconds / seconds)
        source.write_text(text * copies)
        times = [seconds] if copies == 1 else []
        times += [program.time(source, result) for _ in range(runs - len(times))]
    return Result(len(puzzles) * copies / min(times), ratings)


def children_cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def measure_once(program: Program, puzzles: Sequence[str]) -> Result:
    """For slow puzzles. Counts CPU time, which other work on the machine disturbs least."""
    with tempfile.TemporaryDirectory() as folder:
        source, result = Path(folder) / "puzzles.txt", Path(folder) / "ratings.txt"
        source.write_text("".join(puzzle + "\n" for puzzle in puzzles))
        before = children_cpu_seconds()
        program.time(source, result)
        seconds = children_cpu_seconds() - before
        return Result(len(puzzles) / seconds, ratings_from(program, result, len(puzzles)))


def describe(result: Result, band: Sequence[Rated]) -> str:
    agreeing = sum(ours == known.rating for ours, known in zip(result.ratings, band))
    speed = f"{result.per_second:,.0f}" if result.per_second >= 100 else f"{result.per_second:.3g}"
    return f"{speed} ({100 * agreeing / len(band):.1f}%)"


def within(rated: Sequence[Rated], bounds: tuple[float, float]) -> list[Rated]:
    return [r for r in rated if bounds[0] <= r.rating < bounds[1]]


def compare(
    programs: Sequence[Program],
    bands: dict[str, list[Rated]],
    run: Callable[[Program, Sequence[str]], Result],
) -> int:
    """Prints a table, and returns a signature of the first program's ratings."""
    rows = []
    signature = 0
    for name, band in bands.items():
        if not band:
            continue
        ours, *peers = [run(program, [r.puzzle for r in band]) for program in programs]
        signature = zlib.crc32(repr(ours.ratings).encode(), signature)
        row = [name, str(len(band)), *(describe(result, band) for result in [ours, *peers])]
        if peers:
            row.append(f"{ours.per_second / max(peer.per_second for peer in peers):.1f}x")
        rows.append(row)
    header = ["Band", "Puzzles", *(program.name for program in programs)]
    print_table(header + (["Lead"] if len(programs) > 1 else []), rows)
    return signature


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("file", nargs="?", type=Path, help="lines of a puzzle and its known rating")
    parser.add_argument("--peer", action="append", default=[], type=Program.parse)
    parser.add_argument("--runs", type=int, default=2)
    parser.add_argument("--seconds", type=float, default=0.5, help="the least that a run lasts")
    parser.add_argument("--every", type=int, default=5, help="from 5.0 up, take every Nth puzzle")
    parser.add_argument("--only", choices=["plain", "nested"], help="print just one of the tables")
    args = parser.parse_args()

    programs = [OURS, *args.peer]
    print(machine())
    if args.only != "nested":
        rated = read_rated(args.file or data_file("rate/se-rated.txt"))
        bands = {
            name: within(rated, bounds)[:: args.every if bounds[0] >= 5 else 1]
            for name, bounds in BANDS.items()
        }
        print(f"Puzzles a second, best of {args.runs}, and agreement with the file.\n")
        run = partial(measure, runs=args.runs, least_seconds=args.seconds)
        print(f"Signature of the ratings: {compare(programs, bands, run):08x}")
    if args.only == "nested" or not (args.only or args.file):
        rated = read_rated(args.file or data_file("rate/nested.txt"))[:: args.every]
        bands = {name: within(rated, bounds) for name, bounds in NESTED_BANDS.items()}
        print("Nested chains: puzzles a CPU second, and agreement with the file.\n")
        print(f"Signature of the nested ratings: {compare(programs, bands, measure_once):08x}")


if __name__ == "__main__":
    main()
