// Times the Interactive Sudoku Solver for variants.py: node variants_iss.mjs CHECKOUT SECONDS.
// Reads a puzzle a line, and writes its solutions, counted up to two, and the milliseconds taken.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { runInNewContext } from "node:vm";

const [checkout, seconds] = process.argv.slice(2);
Object.assign(globalThis, { self: globalThis, VERSION_PARAM: "" });
const { SimpleSolver } = await import(pathToFileURL(`${checkout}/js/sandbox/simple_solver.js`));

function time(puzzle, timeout) {
  const measure = () => {
    const start = performance.now();
    const count = new SimpleSolver().countSolutions(puzzle, 2);
    return { count, milliseconds: performance.now() - start };
  };
  try {
    return runInNewContext("measure()", { measure }, { timeout });
  } catch (error) {
    if (error.code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    return { count: "?", milliseconds: timeout };
  }
}

// Its code is compiled as it runs, so it first sees every puzzle briefly. The quick ones then get
// the best of three runs.
const puzzles = readFileSync(0, "utf8").split("\n").filter(Boolean);
for (const puzzle of puzzles) time(puzzle, 30);
for (const puzzle of puzzles) {
  const runs = [time(puzzle, 1000 * seconds)];
  while (runs.length < 3 && runs[0].milliseconds < 100) runs.push(time(puzzle, 1000 * seconds));
  console.log(runs[0].count, Math.min(...runs.map((run) => run.milliseconds)).toFixed(3));
}
