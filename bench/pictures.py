"""Counts the photos that the command reads right, and times it, decoding included.

    make bench-pictures ARGS='PHOTO...'

Beside each photo is its puzzle: PHOTO.expected, or a .dat file as in wichtounet/sudoku_dataset.
"""

import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

from measure import NONET


def puzzle_of(photo: Path) -> str:
    line = Path(f"{photo}.expected")
    if line.exists():
        return line.read_text("utf-8").strip()
    return "".join(photo.with_suffix(".dat").read_text("utf-8").split()[-81:]).replace("0", ".")


def main() -> None:
    outcomes: Counter[str] = Counter()
    seconds = []
    for name in sys.argv[1:] or sys.exit(__doc__):
        start = time.perf_counter()
        run = subprocess.run([NONET, "convert", name], capture_output=True, text=True, check=False)
        seconds.append(time.perf_counter() - start)
        outcome = "right" if run.stdout.split() == [puzzle_of(Path(name))] else "wrong"
        outcome += ", with a warning" if run.stderr else ", with no warning"
        outcomes[outcome] += 1
        if outcome != "right, with no warning":
            print(f"{name}: {outcome}\n{run.stderr}", end="", file=sys.stderr)
    for outcome, count in sorted(outcomes.items()):
        print(f"{count} {outcome}")
    print(f"mean {sum(seconds) / len(seconds):.3f} s, slowest {max(seconds):.3f} s")


if __name__ == "__main__":
    main()
