// Drives the C reader, which alone decides what is a puzzle. DOMParser exists only on the main
// thread, so reading happens there, in slices.
import { sendJson, sendXml } from './documents';
import { wasm } from './instance';
import type { FoundPuzzle, Remark } from './types';

export interface Findings {
  puzzles: FoundPuzzle[];
  remarks: Remark[];
}

type ReaderState =
  | ({ state: 'puzzle' } & FoundPuzzle)
  | ({ state: 'remark' } & Remark)
  | { state: 'bytes' | 'json' | 'xml'; address: number; size: number }
  | { state: 'done' };

const SLICE_MILLISECONDS = 12;

/** Yields the number of bytes taken so far. */
function* read(input: Uint8Array, findings: Findings): Generator<number | undefined, void> {
  wasm.call('reader_start');
  for (let taken = 0; ; yield taken) {
    const next = wasm.json('reader_next') as ReaderState;
    switch (next.state) {
      case 'puzzle':
        findings.puzzles.push(next);
        break;
      case 'remark':
        findings.remarks.push(next);
        break;
      case 'bytes': {
        const piece = input.subarray(taken, taken + next.size);
        wasm.bytes(next.address).set(piece);
        wasm.call('reader_fill', piece.length);
        taken += piece.length;
        break;
      }
      case 'json':
      case 'xml': {
        const text = new TextDecoder().decode(wasm.bytes(next.address, next.size));
        yield* next.state === 'json' ? sendJson(wasm, text) : sendXml(wasm, text);
        break;
      }
      case 'done':
        return;
    }
  }
}

/** There is one reader, so abort a call before making the next. */
export async function findPuzzles(
  input: Uint8Array,
  signal: AbortSignal,
  onProgress: (fraction: number) => void,
): Promise<Findings> {
  const findings: Findings = { puzzles: [], remarks: [] };
  let sliceStart = performance.now();
  for (const taken of read(input, findings)) {
    if (performance.now() - sliceStart < SLICE_MILLISECONDS) continue;
    if (taken !== undefined) onProgress(taken / input.length);
    await new Promise((resolve) => setTimeout(resolve));
    signal.throwIfAborted();
    sliceStart = performance.now();
  }
  return findings;
}
