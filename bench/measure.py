"""What the benchmark scripts share: timing whole processes, naming peers, printing tables."""

import os
import platform
import shlex
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Sequence

BUILD = Path(os.environ.get("NONET_BUILD", Path(__file__).resolve().parent.parent / "build"))
NONET = str(BUILD / "nonet")


@dataclass(frozen=True)
class Program:
    """A command line in which {in} and {out} stand for files.

    Without {in} the input is piped in, and without {out} standard output is the result.
    """

    name: str
    words: Sequence[str]

    @staticmethod
    def parse(text: str) -> "Program":
        name, separator, command = text.partition("=")
        if not separator or not command:
            raise ValueError(f"expected NAME=COMMAND, not {text!r}")
        return Program(name, shlex.split(command))

    def time(self, source: Path, result: Path) -> float:
        """Runs the program once, and returns the seconds from its start to its exit."""
        words = [w.replace("{in}", str(source)).replace("{out}", str(result)) for w in self.words]
        names_result = any("{out}" in word for word in self.words)
        result.unlink(missing_ok=True)
        with open(source, "rb") as stdin, open(os.devnull if names_result else result, "wb") as out:
            start = time.perf_counter()
            done = subprocess.run(words, stdin=stdin, stdout=out, stderr=subprocess.PIPE)
            seconds = time.perf_counter() - start
        if done.returncode not in (0, 1):  # 1 is an answer: some puzzle has no solution
            sys.exit(f"{self.name} ended with status {done.returncode}:\n{done.stderr.decode()}")
        return seconds


def data_file(relative_path: str) -> Path:
    folder = os.environ.get("NONET_DATA")
    if not folder:
        sys.exit("Name the puzzle files, or set NONET_DATA to the folder of the public sets.")
    return Path(folder) / relative_path


def machine() -> str:
    """The CPU and the program that the figures belong to."""
    info = Path("/proc/cpuinfo")
    lines = info.read_text().splitlines() if info.exists() else []
    models = [line.split(":")[1].strip() for line in lines if line.startswith("model name")]
    version = subprocess.check_output([NONET, "--version"], text=True).strip()
    return f"{models[0] if models else platform.machine()}; {version}"


def print_table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    """Prints Markdown that also lines up as plain text."""
    widths = [max(len(row[i]) for row in [header, *rows]) for i in range(len(header))]
    for row in [header, ["-" * width for width in widths], *rows]:
        print("| " + " | ".join(cell.ljust(width) for cell, width in zip(row, widths)) + " |")
    print(flush=True)
