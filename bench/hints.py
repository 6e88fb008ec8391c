"""Times every hint on the way through the public puzzles, natively and in WebAssembly.

    make bench-hints ARGS='--every 4'
"""

import argparse
import statistics
import subprocess

from measure import BUILD, data_file, machine, print_table
from solve import NODE, WASM


def proper_variants(every: int, slowest: float) -> str:
    """Those with one solution, but for the ones that ISS needs long to solve."""
    rows = [line.split("\t") for line in data_file("variants/iss.tsv").read_text().splitlines()]
    puzzles = [row[1] for row in rows if row[2] == "1" and float(row[4]) <= slowest]
    return "".join(f"{puzzle}\n" for puzzle in puzzles[::every])


def hard_classics(every: int) -> str:
    """A tenth of top1465, and the puzzles that are rated by nested chains."""
    lines = data_file("solve/top1465.txt").read_text().splitlines()[::10]
    lines += data_file("rate/nested.txt").read_text().splitlines()
    return "".join(f"{line[:81]}\n" for line in lines[::every] if not line.startswith("#"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--every", type=int, default=1, help="take every Nth puzzle (default 1)")
    parser.add_argument("--slowest", type=float, default=1000,
                        help="skip puzzles that take ISS more milliseconds (default 1000)")
    parser.add_argument("--classic", action="store_true", help="hard 9x9 puzzles, not variants")
    asked = parser.parse_args()
    puzzles = (hard_classics(asked.every) if asked.classic
               else proper_variants(asked.every, asked.slowest))
    programs = {"native": [str(BUILD / "bench" / "bench_hints")]}
    if (WASM / "bench_hints").exists():
        programs["WebAssembly"] = [*NODE, str(WASM / "bench_hints")]
    rows = []
    for name, words in programs.items():
        output = subprocess.check_output(words, input=puzzles, text=True)
        times = sorted(float(word) for word in output.split())
        figures = [statistics.median(times), times[len(times) * 99 // 100], times[-1]]
        rows.append([name, str(len(times)), *(f"{figure:.2f}" for figure in figures)])
    print(f"{machine()}; {len(puzzles.splitlines())} puzzles\n")
    print_table(["Build", "Hints", "Median, ms", "99th percentile", "Slowest"], rows)


if __name__ == "__main__":
    main()
