"""`nonet analyze` against its definitions, worked out by `check` and a plain solver of singles."""
import csv
import json
import os
import subprocess
import unittest

NONET = os.path.join(os.environ["NONET_BUILD"], "nonet")
EASY = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
HOUSES = ([[9 * r + c for c in range(9)] for r in range(9)]
          + [[9 * r + c for r in range(9)] for c in range(9)]
          + [[b // 3 * 27 + b % 3 * 3 + i // 3 * 9 + i % 3 for i in range(9)] for b in range(9)])
PEERS = [{p for house in HOUSES if cell in house for p in house} for cell in range(81)]


def nonet(*words, lines=()):
    done = subprocess.run([NONET, *words], input="".join(f"{line}\n" for line in lines),
                          capture_output=True, text=True)
    assert done.returncode < 2 and done.stdout, done.stderr
    return done.stdout.splitlines()


def analyze(puzzle):
    return json.loads(nonet("analyze", "--format", "json", lines=[puzzle])[0])


def name(cell):
    return f"r{cell // 9 + 1}c{cell % 9 + 1}"


def put(puzzle, cell, symbol):
    return puzzle[:cell] + symbol + puzzle[cell + 1:]


def verdicts_without_each_given(puzzle):
    givens = [cell for cell in range(81) if puzzle[cell] != "."]
    return zip(map(name, givens), nonet("check", lines=[put(puzzle, c, ".") for c in givens]))


def singles_finish(puzzle):
    while "." in puzzle:
        legal = {cell: set("123456789") - {puzzle[p] for p in PEERS[cell]}
                 for cell in range(81) if puzzle[cell] == "."}
        singles = [(cell, min(digits)) for cell, digits in legal.items() if len(digits) == 1]
        for house in HOUSES:
            for digit in "123456789":
                places = [cell for cell in house if digit in legal.get(cell, ())]
                singles += [(places[0], digit)] if len(places) == 1 else []
        if not singles:
            return False
        for cell, digit in singles:
            puzzle = put(puzzle, cell, digit)
    return True


class Analyze(unittest.TestCase):
    def test_proper_puzzles(self):
        puzzles = nonet("generate", "-n", "2", "--seed", "3", "--difficulty", "hard")
        for puzzle in puzzles + [EASY]:
            found, solution = analyze(puzzle), nonet("solve", puzzle)[0]
            redundant = [cell for cell, verdict in verdicts_without_each_given(puzzle)
                         if verdict == "unique"]
            self.assertEqual(found["redundant"], redundant)
            self.assertEqual(found["minimal"], puzzle != EASY)
            self.assertEqual(found["candidates"], list(solution))
            self.assertEqual(found["backdoors"],
                             [name(c) for c in range(81)
                              if puzzle[c] == "." and singles_finish(put(puzzle, c, solution[c]))])

    def test_symmetry(self):
        for symmetry in "none", "rotate180", "rotate90", "mirror", "diagonal":
            puzzle = nonet("generate", "--seed", "1", "--symmetry", symmetry)[0]
            self.assertEqual(analyze(puzzle)["symmetry"], symmetry)
        self.assertEqual(analyze(".Cage~3~R1C1~R1C2")["symmetry"], "none")

    def test_true_candidates(self):
        puzzle = "." * 18 + EASY[18:]
        found, solutions = analyze(puzzle), nonet("solve", "--all", puzzle)[:-1]
        self.assertEqual((found["status"], found["minimal"]), ("multiple", False))
        self.assertEqual(found["candidates"],
                         ["".join(sorted({s[cell] for s in solutions})) for cell in range(81)])

    def test_suspects(self):
        puzzle = put(EASY, 2, "1")
        found = analyze(puzzle)
        self.assertIn("r1c3", found["suspects"])
        self.assertEqual(found["suspects"],
                         [cell for cell, verdict in verdicts_without_each_given(puzzle)
                          if verdict != "none"])
        row = next(csv.DictReader(nonet("analyze", "--format", "csv", puzzle)))
        self.assertEqual(row["suspects"].split(), found["suspects"])
        self.assertIn("Givens that may be wrong: " + row["suspects"], nonet("analyze", puzzle))


if __name__ == "__main__":
    unittest.main()
