"""Measures the solver's worst case, its gain from threads, its memory and its start-up."""

import argparse
import os
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from measure import BUILD, NONET, Program, data_file, machine, print_table
from solve import SPARSE, equivalents, nonet_programs, usable_kernels, write_output

EMPTY = str(BUILD / "bench" / "bench_empty")
PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
WORST = str(BUILD / "bench" / "bench_worst")
SLOW_GRIDS = [  # from longer hunts; each has been the worst case of some version
    ".4..6......9.........29..6............2...........4..2.....7............7.6......",
    "....3..................1.........8.2.....3...8.2....1.6.7.4......3.......8.....2.",
    ".......2...........2......1...3....9....91....6.......................9..........",
    "2.............1.....5.4......2.3.............6.7.5.......369...3......9........4.",
]
Row = list[str]


def worst_case(folder: Path, seed: int, seconds: float) -> list[Row]:
    sparse = write_output(folder / "sparse", SPARSE, 1000000, seed)
    hunted = write_output(folder / "hunted", WORST, seconds, seed)
    with open(hunted, "a") as grids:
        grids.writelines(f"{grid}\n" for grid in SLOW_GRIDS)
    rows = []
    for name, source in ("a million sparse grids", sparse), ("the hunt's grids", hunted):
        for kernel in usable_kernels():
            nonet_programs(kernel, "slowest")[1].time(source, folder / "result")
            milliseconds = float((folder / "result").read_text()) * 1e3
            rows.append([f"Slowest of {name}, {kernel}", f"{milliseconds:.2f} ms"])
    return rows


def thread_gain(name: str, puzzles: Path, folder: Path) -> Row:
    programs = [Program("nonet", [NONET, "solve", f"-j{n}", "{in}"]) for n in (1, 2)]
    runs = [[program.time(puzzles, folder / "result") for program in programs] for _ in range(7)]
    one, two = (min(run[i] for run in runs) for i in (0, 1))
    return [f"Two threads against one, {name}", f"{one / two:.2f}×"]


def peak_memory(millions: int) -> Row:
    """Reads the peak from /proc, since what wait4 reports includes the forking parent's size."""
    solver = subprocess.Popen([NONET, "solve"], stdin=subprocess.PIPE, stdout=subprocess.DEVNULL)
    assert solver.stdin
    block = (PUZZLE + "\n").encode() * 10000
    for _ in range(100 * millions):
        solver.stdin.write(block)
    status = Path(f"/proc/{solver.pid}/status").read_text()
    solver.communicate()
    kilobytes = int(status.split("VmHWM:")[1].split()[0])
    return [f"Peak memory, {millions} million puzzles", f"{kilobytes / 1024:.1f} MB"]


def start_up() -> Row:
    def seconds(*words: str) -> float:
        quiet = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
        start = time.perf_counter()
        os.waitpid(os.posix_spawn(words[0], words, os.environ, file_actions=quiet), 0)
        return time.perf_counter() - start

    extra = statistics.median(seconds(NONET, "solve", PUZZLE) - seconds(EMPTY) for _ in range(500))
    return ["One puzzle, beyond an empty C program", f"{extra * 1e3:.2f} ms"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--hunt", type=float, default=20, metavar="SECONDS",
                        help="how long to mutate grids toward the worst case")
    args = parser.parse_args()
    seed = args.seed
    print(machine(), end="\n\n", flush=True)
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        rows = worst_case(folder, seed, args.hunt)
        for name, copies in ("17-clue", 40), ("hardest-11plus", 2):
            puzzles = equivalents(data_file(f"solve/{name}.txt"), copies, folder, seed)
            rows.append(thread_gain(name, puzzles, folder))
    print_table(["Measure", "Figure"], [*rows, peak_memory(1), peak_memory(10), start_up()])


if __name__ == "__main__":
    main()
