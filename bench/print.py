"""Measures the time and memory that `nonet print` takes for a booklet with answers.

    make bench-print ARGS='--puzzles 1000'
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Sequence

from measure import NONET, machine, print_table

TITLE = "Božićni sudoku 数独"  # embeds a second font, and a large one


@dataclass(frozen=True)
class Cost:
    seconds: float
    peak_megabytes: float
    file_megabytes: float


def print_once(puzzles: Path, extension: str, options: Sequence[str]) -> Cost:
    with tempfile.TemporaryDirectory() as folder:
        words = [NONET, "print", "-o", f"{folder}/book.{extension}", "--solutions"]
        words += ["--title", TITLE, *options, str(puzzles)]
        start = time.perf_counter()
        _, status, usage = os.wait4(os.posix_spawn(NONET, words, os.environ), 0)
        seconds = time.perf_counter() - start
        if status != 0:
            sys.exit("nonet print failed")
        written = sum(path.stat().st_size for path in Path(folder).iterdir())
    return Cost(seconds, usage.ru_maxrss * 1024 / 1e6, written / 1e6)


def measure(puzzles: Path, runs: int, extension: str, per_page: int, levels: bool) -> list[str]:
    options = ["--per-page", str(per_page)] + ([] if levels else ["--no-levels"])
    costs = [print_once(puzzles, extension, options) for _ in range(runs)]
    return [
        extension.upper(),
        str(per_page),
        "yes" if levels else "no",
        f"{min(cost.seconds for cost in costs):.2f}",
        f"{max(cost.peak_megabytes for cost in costs):.0f}",
        f"{costs[0].file_megabytes:.1f}",
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--puzzles", type=int, default=1000)
    parser.add_argument("--runs", type=int, default=3)
    args = parser.parse_args()

    cases = [("pdf", per_page, False) for per_page in (1, 2, 4, 6)]
    cases += [("pdf", 4, True), ("svg", 4, False)]
    print(f"{machine()}\n{args.puzzles} minimal puzzles with answers; best time of {args.runs}.")
    print("Memory is the peak of the largest process, and no less than this script's own.\n")
    with tempfile.TemporaryDirectory() as folder:
        puzzles = Path(folder) / "puzzles.txt"
        generate = [NONET, "generate", "--seed", "1", "-n", str(args.puzzles), "-o", str(puzzles)]
        subprocess.run(generate, check=True)
        rows = [measure(puzzles, args.runs, *case) for case in cases]
    print_table(["Format", "Per page", "Levels", "Seconds", "Memory, MB", "Output, MB"], rows)


if __name__ == "__main__":
    main()
