"""Times `nonet convert` on the same puzzles in each form, to show what reading them costs.

The figures include writing one line a puzzle, which is the same in every row.
"""

import argparse
import json
import os
import subprocess
import tempfile
from pathlib import Path
from typing import Callable

from measure import NONET, Program, data_file, machine, print_table

Writer = Callable[[int, str, str], str]  # from an index, a puzzle and its solution


def zeros(puzzle: str) -> str:
    return puzzle.replace(".", "0")


def rows(puzzle: str) -> list[str]:
    return [puzzle[start:][:9] for start in range(0, 81, 9)]


def spreadsheet(puzzle: str) -> str:
    return "".join(",".join(row).replace(".", "") + "\n" for row in rows(puzzle))


# A name, the share of the puzzles to use, a header, and each record.
FORMS: list[tuple[str, int, str, Writer]] = [
    ("one a line", 1, "", lambda i, p, s: f"{p}\n"),
    ("zeros and CRLF", 1, "", lambda i, p, s: f"{zeros(p)}\r\n"),
    ("with a rating", 1, "", lambda i, p, s: f"{p} 9.0/1.2/1.2\n"),
    ("hash, puzzle, rating", 1, "", lambda i, p, s: f"{i:012x} {zeros(p)}  7.2\n"),
    ("puzzle,solution", 1, "", lambda i, p, s: f"{zeros(p)},{s}\n"),
    ("CSV with an index", 1, "id,puzzle,solution\n", lambda i, p, s: f"{i},{p},{s}\n"),
    ("JSON Lines", 20, "", lambda i, p, s: json.dumps({"puzzle": p, "solution": s}) + "\n"),
    ("stacked spreadsheets", 20, "", lambda i, p, s: spreadsheet(p) + ",,,,,,,,\n"),
    ("nine rows", 20, "", lambda i, p, s: "\n".join(rows(p)) + "\n\n"),
]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, help="puzzles (default: the 17-clue set)")
    parser.add_argument("--count", type=int, default=1_000_000)
    parser.add_argument("--runs", type=int, default=5)
    args = parser.parse_args()
    path = args.file or data_file("solve/17-clue.txt")
    puzzles = subprocess.check_output([NONET, "convert", path], text=True).split()
    solutions = subprocess.check_output([NONET, "solve", path], text=True).split()
    convert = Program("nonet", [NONET, "convert", "-j1", "{in}", "-o", os.devnull])

    table = []
    with tempfile.TemporaryDirectory() as folder:
        source, result = Path(folder, "in"), Path(folder, "out")
        for name, share, header, write in FORMS:
            picks = [i % len(puzzles) for i in range(args.count // share)]
            source.write_text(header + "".join(write(i, puzzles[i], solutions[i]) for i in picks))
            read = subprocess.check_output([NONET, "convert", source], text=True).split()
            if read != [puzzles[i] for i in picks]:
                raise SystemExit(f"{name}: the puzzles were misread")
            seconds = min(convert.time(source, result) for _ in range(args.runs))
            table.append([name, f"{seconds / len(picks) * 1e9:.0f}"])
    print(machine())
    print_table(["Form", "ns a puzzle"], table)


if __name__ == "__main__":
    main()
