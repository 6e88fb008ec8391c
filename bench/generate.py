"""Times generating and the canonical form: whole processes, on one thread.

A peer is a command that prints {n} minimal puzzles, one a line:
    make bench-generate ARGS="--peer 'qqwing=qqwing --generate {n} --one-line'"
"""

import argparse
import hashlib
import os
import shlex
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from measure import NONET, Program, data_file, machine, print_table

RUNS = 3
SEEDS = range(1, 12)
LEVELS = ["beginner", "easy", "medium", "hard", "expert", "extreme"]
NO_INPUT = Path(os.devnull)


class Bench:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.result = folder / "result.txt"
        self.signature = hashlib.sha256()

    def givens_of_result(self, count: int) -> list[int]:
        """Exits unless the last run printed `count` puzzles with one solution each."""
        verdicts = subprocess.run([NONET, "check", self.result], capture_output=True, text=True)
        if verdicts.stdout.split() != ["unique"] * count:
            sys.exit(f"expected {count} proper puzzles:\n{verdicts.stderr}")
        puzzles = self.result.read_text().split()
        return [sum(cell in "123456789" for cell in puzzle) for puzzle in puzzles]

    def nonet(self, words: str, source: Path = NO_INPUT) -> float:
        program = Program("nonet", [NONET, *words.split(), "-j", "1"])
        seconds = program.time(source, self.result)
        self.signature.update(self.result.read_bytes())
        return seconds

    def minimal_puzzles(self, program: Program, count: int) -> tuple[float, float]:
        """Puzzles a second, and their mean number of givens."""
        sized = Program(program.name, [w.replace("{n}", str(count)) for w in program.words])
        seconds = min(sized.time(NO_INPUT, self.result) for _ in range(RUNS))
        return count / seconds, statistics.mean(self.givens_of_result(count))

    def one_puzzle(self, flags: str) -> list[str]:
        times = []
        for seed in SEEDS:
            times.append(self.nonet(f"generate {flags} --seed {seed}") * 1000)
            self.givens_of_result(1)
        return [f"`{flags}`", f"{statistics.median(times):,.1f}", f"{max(times):,.1f}"]

    def each_of_many(self, flags: str, count: int) -> float:
        seconds = self.nonet(f"generate {flags} -n {count} --seed 1")
        self.givens_of_result(count)
        return seconds * 1000 / count

    def canon_of(self, cells: str) -> float:
        source = self.folder / "grid.txt"
        source.write_text(cells + "\n")
        return min(self.nonet("canon", source) for _ in range(RUNS)) * 1000


def compare_with_peers(bench: Bench, peers: list[Program], count: int, peer_count: int) -> None:
    ours = Program.parse(f"nonet={shlex.quote(NONET)} generate -j 1 --seed 1 -n {{n}}")
    rates = [bench.minimal_puzzles(ours, count)]
    rates += [bench.minimal_puzzles(peer, peer_count) for peer in peers]
    print_table(
        ["Minimal puzzles", "A second", "Mean givens", "Nonet's lead"],
        [[program.name, f"{rate:,.0f}", f"{givens:.1f}", f"{rates[0][0] / rate:.1f}x"]
         for program, (rate, givens) in zip([ours, *peers], rates)])


def time_requests(bench: Bench) -> None:
    by_count = {givens: bench.each_of_many(f"--givens {givens}", 200) for givens in range(22, 81)}
    shown = sorted({22, 23, 24, 30, 50, 80, max(by_count, key=by_count.__getitem__)})
    print_table(["Givens (with the slowest from 22 to 80)", "ms each, of 200"],
                [[str(givens), f"{by_count[givens]:.3f}"] for givens in shown])

    requests = [f"--method search --givens {givens}" for givens in range(21, 16, -1)]
    requests += [f"--givens 24 --symmetry {name}" for name in ("rotate180", "rotate90")]
    requests += ["--givens 20 --symmetry rotate180", "--givens 17", "--givens 30 --minimal"]
    requests += [f"--difficulty {level}" for level in LEVELS]
    print_table([f"One puzzle, {len(SEEDS)} seeds", "Median ms", "Slowest ms"],
                [bench.one_puzzle(flags) for flags in requests])


def time_canon(bench: Bench, puzzles: Path) -> None:
    seconds = min(bench.nonet("canon", puzzles) for _ in range(RUNS))
    forms = bench.result.read_text().split()
    full = subprocess.check_output([NONET, "solve", "--first", forms[0]], text=True).strip()
    print_table(["Canonical form", "Speed"], [
        [f"{puzzles.name} ({len(set(forms)):,} forms)", f"{len(forms) / seconds:,.0f} a second"],
        ["The empty grid", f"{bench.canon_of('.' * 81):.1f} ms"],
        ["A full grid", f"{bench.canon_of(full):.1f} ms"]])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--peer", action="append", default=[], type=Program.parse,
                        metavar="NAME=COMMAND")
    parser.add_argument("--count", type=int, default=100_000, help="minimal puzzles from Nonet")
    parser.add_argument("--peer-count", type=int, default=5_000, help="and from each peer")
    parser.add_argument("puzzles", nargs="?", type=Path, help="for canon (default: 17-clue.txt)")
    arguments = parser.parse_args()
    puzzles = arguments.puzzles or data_file("solve/17-clue.txt")

    print(machine(), end="\n\n")
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder))
        compare_with_peers(bench, arguments.peer, arguments.count, arguments.peer_count)
        time_requests(bench)
        time_canon(bench, puzzles)
    print(f"Signature of the results: {bench.signature.hexdigest()[:16]}")


if __name__ == "__main__":
    main()
