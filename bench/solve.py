"""Times solving beside any peers, checks that all answers agree, and prints the ratios.

Each figure is the best of several runs of a whole process on one thread, file in and file out,
with uniqueness proved, on random equivalents of the set. Programs take turns, so that all of them
meet the same conditions.

A peer is NAME=COMMAND. In COMMAND, {in} and {out} stand for files; without them it reads standard
input and writes standard output. It is given one puzzle a line, with '.' for an empty cell, and
must write a line for each that ends with the answer.
"""

import argparse
import hashlib
import math
import os
import re
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Callable, Sequence

from measure import BUILD, NONET, Program, data_file, machine, print_table

CALLS = str(BUILD / "bench" / "bench_calls")
SPARSE = str(BUILD / "bench" / "bench_sparse")
WASM = BUILD / "bench" / "wasm" / "bench"
# Node 18 needs the first flag.
NODE = ["node", "--experimental-wasi-unstable-preview1", "--no-warnings",
        str(Path(__file__).with_name("wasi.mjs"))]
SAMPLE_SECONDS = 0.25  # Nonet's time on a named file, which dwarfs starting a process


@dataclass(frozen=True)
class Work:
    name: str
    task: str  # "solve" or "count"
    puzzles: Path
    peers: Sequence[Program]


def write_output(path: Path, *words: object) -> Path:
    with open(path, "wb") as out:
        subprocess.run([str(word) for word in words], stdout=out, check=True)
    return path


def count_lines(path: Path) -> int:
    return path.read_bytes().count(b"\n")


def equivalents(source: Path, copies: int, folder: Path, seed: int) -> Path:
    """Disguised copies of the whole file, one after another, so no puzzle follows its twin."""
    target = folder / f"{len(list(folder.iterdir()))}-{source.name}"
    return write_output(target, NONET, "shuffle", "--seed", seed, *[source] * copies)


def standard_work(args: argparse.Namespace, folder: Path) -> list[Work]:
    def public(name: str, copies: int) -> Path:
        return equivalents(data_file(f"solve/{name}"), copies, folder, args.seed)

    minimal = write_output(folder / "minimal", NONET, "generate", "-n", 100000, "--seed", args.seed)
    sparse = write_output(folder / "sparse", SPARSE, 200000, args.seed)
    robust = [peer for peer in args.peer if peer.name not in args.not_sparse]
    sets = [
        Work("Random minimal", "solve", equivalents(minimal, 5, folder, args.seed), args.peer),
        Work("17-clue", "solve", public("17-clue.txt", 10), args.peer),
        Work("top1465", "solve", public("top1465.txt", 70), args.peer),
        Work("hardest-11plus", "solve", public("hardest-11plus.txt", 1), args.peer),
        Work("Counting many-solutions", "count", public("many-solutions.txt", 2), args.counter),
        Work("Sparse grids", "solve", sparse, robust),
    ]
    return [work for work in sets if args.only.lower() in work.name.lower()]


def named_work(args: argparse.Namespace, folder: Path) -> list[Work]:
    work = []
    task, peers = ("count", args.counter) if args.counter else ("solve", args.peer)
    for source in args.files:
        once = Program("nonet", [NONET, task, "-j1"]).time(source, folder / "result")
        copies = args.copies or min(math.ceil(SAMPLE_SECONDS / once), 1000)
        work.append(Work(source.name, task, equivalents(source, copies, folder, args.seed), peers))
    return work


def keeps_rules_and_givens(puzzle: bytes, solution: bytes) -> bool:
    boxes = [solution[i:i + 3] + solution[i + 9:i + 12] + solution[i + 18:i + 21]
             for i in (0, 3, 6, 27, 30, 33, 54, 57, 60)]
    lines = [solution[9 * i:9 * i + 9] for i in range(9)] + [solution[i::9] for i in range(9)]
    return (all(len(set(house)) == 9 for house in boxes + lines)
            and all(given in (digit, ord(".")) for given, digit in zip(puzzle, solution)))


def read_answers(work: Work, result: Path, count: int) -> list[bytes]:
    """The last `count` lines, reduced to their answers. No solution is an empty answer."""
    pattern = re.compile(rb"[1-9]{81}\s*$" if work.task == "solve" else rb"\d+(?=\+?\s*$)")
    matches = map(pattern.search, result.read_bytes().splitlines()[-count:])
    return [match.group().strip() if match else b"" for match in matches]


def check_agreement(work: Work, name: str, ours: list[bytes], theirs: list[bytes]) -> None:
    if len(ours) != len(theirs):
        sys.exit(f"{work.name}: {name} gave {len(theirs)} answers for {len(ours)} puzzles")
    for puzzle, our, their in zip(work.puzzles.read_bytes().split(), ours, theirs):
        both_right = (our != their and work.task == "solve" and our and their
                      and keeps_rules_and_givens(puzzle, our)
                      and keeps_rules_and_givens(puzzle, their))
        if our != their and not both_right:
            sys.exit(f"{work.name}: {name} disagrees on {puzzle.decode()}")


def race(work: Work, programs: Sequence[Program], runs: int, folder: Path,
         sign: Callable[[bytes], None]) -> list[float]:
    """Each program's best time, in microseconds a puzzle. All must agree with the first."""
    count = count_lines(work.puzzles)
    result = folder / "result"
    best = [math.inf] * len(programs)
    ours: list[bytes] = []
    for run in range(runs):
        for i, program in enumerate(programs):
            best[i] = min(best[i], program.time(work.puzzles, result) / count * 1e6)
            if run == 0:
                answers = read_answers(work, result, count)
                ours = ours or answers
                check_agreement(work, program.name, ours, answers)
    sign(b"\n".join(ours))
    return best


def nonet_programs(kernel: str, task: str) -> tuple[Program, Program]:
    """The command, and a program that makes one library call per puzzle."""
    if kernel == "wasm":
        command = [*NODE, str(WASM / "bench_batch"), task]
        caller = [*NODE, str(WASM / "bench_calls"), "portable", task]
    else:
        command = ["env", f"NONET_KERNEL={kernel}", NONET, task, "-j1", "{in}"]
        caller = [CALLS, kernel, task]
    return Program(kernel, command), Program(f"{kernel}, by call", caller)


def usable_kernels() -> list[str]:
    def runs(kernel: str) -> bool:
        forced = {**os.environ, "NONET_KERNEL": kernel}
        return subprocess.run([NONET, "--version"], env=forced, capture_output=True).returncode == 0

    native = [kernel for kernel in ("avx512", "avx2", "neon", "portable") if runs(kernel)]
    return native + ["wasm"] * (WASM / "bench_batch").exists()


def with_ratio(time: float, peer_times: Sequence[float]) -> str:
    return f"{time:.3g} ({min(peer_times) / time:.1f}×)" if peer_times else f"{time:.3g}"


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    add = parser.add_argument
    add("files", nargs="*", type=Path, help="puzzle files (default: the standard sets)")
    add("--peer", action="append", default=[], type=Program.parse, help="a solver")
    add("--counter", action="append", default=[], type=Program.parse,
        help="a program that counts solutions; with files, counting replaces solving")
    add("--not-sparse", action="append", default=[], metavar="NAME",
        help="spare this peer the sparse grids, which some solvers cannot finish")
    add("--kernel", action="append",
        help="a kernel to measure, or wasm for WebAssembly under Node (default: all that can run)")
    add("--only", default="", metavar="TEXT", help="just the standard sets with this in their name")
    add("--copies", type=int, help="disguised copies of each file (default: enough to time Nonet "
        "well, which may be too many for a slow peer)")
    add("--runs", type=int, default=3)
    add("--seed", type=int, default=1)
    return parser.parse_args()


def main() -> None:
    args = parse_arguments()
    kernels = args.kernel or usable_kernels()
    names = list(dict.fromkeys(peer.name for peer in args.peer + args.counter))
    signature = hashlib.sha256()
    rows = []
    print(machine(), end="\n\n", flush=True)
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        for work in named_work(args, folder) if args.files else standard_work(args, folder):
            commands, callers = zip(*(nonet_programs(kernel, work.task) for kernel in kernels))
            ours = commands + callers
            times = race(work, [*ours, *work.peers], args.runs, folder, signature.update)
            theirs = {peer.name: time for peer, time in zip(work.peers, times[len(ours):])}
            rows.append([work.name]
                        + [f"{theirs[name]:.3g}" if name in theirs else "" for name in names]
                        + [with_ratio(time, list(theirs.values())) for time in times[:len(ours)]])
    print("Microseconds a puzzle, and the ratio to the fastest peer:\n")
    print_table(["Set", *names, *[program.name for program in ours]], rows)
    print(f"All answers agree. Signature: {signature.hexdigest()[:16]}")


if __name__ == "__main__":
    main()
