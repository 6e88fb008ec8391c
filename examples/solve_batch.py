"""Solves a file of puzzles, one to a line, by calling libnonet through ctypes.

    python3 solve_batch.py puzzles.txt

Prints each puzzle's solution, or "none" or "multiple". If the library is not in a system folder,
name its folder in LD_LIBRARY_PATH.
"""

import ctypes
import fileinput
import sys
from typing import Sequence

CELLS = 81

# A nonet_grid is 81 bytes from 0 to 9. Any other character becomes 255.
TO_CELLS = bytes(b"0123456789".find(byte) % 256 if byte != ord(".") else 0 for byte in range(256))
TO_TEXT = bytes.maketrans(bytes(range(10)), b".123456789")

nonet = ctypes.CDLL("libnonet.so.0")
nonet.nonet_status_message.restype = ctypes.c_char_p
nonet.nonet_solve_batch.argtypes = [
    ctypes.c_char_p,  # puzzles
    ctypes.c_size_t,  # count
    ctypes.c_uint64,  # limit
    ctypes.POINTER(ctypes.c_uint64),  # counts
    ctypes.c_char_p,  # solutions
    ctypes.c_void_p,  # options
]


def solve_batch(puzzles: Sequence[str]) -> list[tuple[int, str]]:
    """Returns each puzzle's number of solutions, counted up to two, and one of them.

    ctypes releases the interpreter's lock for the call, so threads can each solve a batch.
    """
    grids = "".join(puzzles).encode("ascii", "replace").translate(TO_CELLS)
    if any(len(puzzle) != CELLS for puzzle in puzzles) or b"\xff" in grids:
        raise ValueError("a puzzle is 81 digits or dots")
    counts = (ctypes.c_uint64 * len(puzzles))()
    solutions = ctypes.create_string_buffer(len(grids))
    status = nonet.nonet_solve_batch(grids, len(puzzles), 2, counts, solutions, None)
    if status != 0:
        raise RuntimeError(nonet.nonet_status_message(status).decode())
    text = solutions.raw.translate(TO_TEXT).decode()
    return [(count, text[i * CELLS:(i + 1) * CELLS]) for i, count in enumerate(counts)]


def main() -> None:
    try:
        lines = [line for line in fileinput.input() if line.strip() and not line.startswith("#")]
        results = solve_batch([line.split()[0] for line in lines])
    except (OSError, ValueError) as error:
        sys.exit(f"solve_batch: {error}")
    for count, solution in results:
        print(("none", solution, "multiple")[count])


if __name__ == "__main__":
    main()
