// Makes the calls that packages/common/call.h describes.
import bytes from 'engine.wasm';
import { Wasm } from '../src/engine/wasm';

export const CELLS = 81;
const [OK, CANCELLED, OUT_OF_MEMORY] = [0, 3, 6];

const encoder = new TextEncoder();
const decoder = new TextDecoder();

let instance: Wasm | undefined;
let deadline = Infinity;

/** Made at once on first use, so that no function needs `await`. */
export function engine(): Wasm {
  const host = { mayContinue: () => deadline === Infinity || performance.now() < deadline };
  return (instance ??= Wasm.instantiateNow(new WebAssembly.Module(bytes), { host }));
}

export function textOf(puzzle: unknown): string {
  if (typeof puzzle === 'string') return puzzle.replaceAll('\0', ''); // the reader ignores them
  if (typeof puzzle !== 'object' || !puzzle || !(Symbol.iterator in puzzle)) {
    throw new TypeError(`a puzzle is text, cells or rows, not ${String(puzzle)}`);
  }
  return JSON.stringify(puzzle, (_, value: unknown) =>
    ArrayBuffer.isView(value) ? [...(value as Uint8Array)] : value,
  );
}

const joined = (texts: string[]): Uint8Array => encoder.encode(`${texts.join('\0')}\0\0`);

type Settings = Record<string, string | number | bigint | boolean | null | undefined>;

function run(operation: string, options: object, ...puzzles: (Uint8Array | number)[]): string {
  const { timeout, ...settings } = options as Settings;
  if (!(Number(timeout ?? 0) >= 0))
    throw new RangeError('timeout takes seconds, or 0 for no limit');
  deadline = timeout ? performance.now() + 1000 * Number(timeout) : Infinity;
  const words = Object.entries(settings).flatMap(([name, value]) =>
    value === undefined || value === null ? [] : [name, String(value)],
  );

  const wasm = engine();
  const status = wasm.call('package_call', operation, joined(words.map(textOf)), ...puzzles);
  const [address, length] = [wasm.call('package_answer'), wasm.call('package_answer_length')];
  const answer = decoder.decode(wasm.bytes(address, length));
  if (status === OK) return answer;
  if (status === OUT_OF_MEMORY) throw new Error('out of memory');
  if (status !== CANCELLED) throw new RangeError(answer);
  throw new DOMException('the time is up; a longer timeout may help', 'TimeoutError');
}

export function call(operation: string, puzzle: unknown, options: object = {}): string {
  return run(operation, options, joined([textOf(puzzle)]), 1, -1, 0);
}

/** `first` is the index of the first of these in the user's list. */
export function callWithList(
  operation: string,
  puzzles: unknown[],
  options: object,
  first = 0,
): string {
  return run(operation, options, joined(puzzles.map(textOf)), puzzles.length, first, 0);
}

/** Overwrites the grids with their solutions. */
export function solveInPlace(grids: Uint8Array, first: number): void {
  const wasm = engine();
  const address = wasm.copyIn(grids);
  try {
    run('solve', {}, address, grids.length / CELLS, first, 1);
    grids.set(wasm.bytes(address, grids.length));
  } finally {
    wasm.call('free', address);
  }
}
