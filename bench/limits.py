"""Measures the solver's worst case, its gain from threads, its memory and its start-up."""

import argparse
import os
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from measure import BUILD, NONET, Program, data_file, machine, print_table
from solve import CALLS, SPARSE, equivalents, usable_kernels, write_output

EMPTY = str(BUILD / "bench" / "bench_empty")
PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
Row = list[str]


def worst_case(folder: Path, seed: int) -> list[Row]:
    grids = write_output(folder / "sparse", SPARSE, 1000000, seed)
    rows = []
    for kernel in usable_kernels():
        Program(kernel, [CALLS, kernel, "slowest"]).time(grids, folder / "result")
        milliseconds = float((folder / "result").read_text()) * 1e3
        rows.append([f"Slowest of a million sparse grids, {kernel}", f"{milliseconds:.2f} ms"])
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
    seed = parser.parse_args().seed
    print(machine(), end="\n\n", flush=True)
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        rows = worst_case(folder, seed)
        for name, copies in ("17-clue", 40), ("hardest-11plus", 2):
            puzzles = equivalents(data_file(f"solve/{name}.txt"), copies, folder, seed)
            rows.append(thread_gain(name, puzzles, folder))
    print_table(["Measure", "Figure"], [*rows, peak_memory(1), peak_memory(10), start_up()])


if __name__ == "__main__":
    main()
