// Drives the C reader, which alone decides what is a puzzle. DOMParser exists only on the main
// thread, so reading happens there, in slices.
import { sendXml, toUtf8 } from './documents';
import { wasm } from './instance';
import type { FoundPuzzle, Remark } from './types';

export interface Findings {
  puzzles: FoundPuzzle[];
  remarks: Remark[];
}

type Found =
  | ({ kind: 'puzzle' } & FoundPuzzle)
  | ({ kind: 'remark' } & Remark)
  | { kind: 'xml'; address: number; size: number }
  | { kind: 'none' };

const SLICE_MILLISECONDS = 12;
const PIECE_SIZE = 1 << 16;

function feed(piece: Uint8Array): void {
  const address = wasm.call('malloc', PIECE_SIZE);
  if (!address) throw new RangeError('out of memory');
  wasm.bytes(address).set(piece);
  wasm.call('reader_feed', address, piece.length);
  wasm.call('free', address);
}

/** Yields after each record. */
function* takeRecords(findings: Findings): Generator<void, void> {
  for (; ; yield) {
    const found = wasm.json('reader_next') as Found;
    if (found.kind === 'none') return;
    if (found.kind === 'xml') {
      yield* sendXml(wasm, new TextDecoder().decode(wasm.bytes(found.address, found.size)));
    } else if (found.kind === 'remark') findings.remarks.push(found);
    else findings.puzzles.push(found);
  }
}

/** There is one reader, so abort a call before making the next. */
export async function findPuzzles(
  input: Uint8Array,
  signal: AbortSignal,
  onProgress: (fraction: number) => void,
): Promise<Findings> {
  const text = toUtf8(input);
  const findings: Findings = { puzzles: [], remarks: [] };
  let sliceStart = performance.now();
  wasm.call('reader_start');
  for (let taken = 0; taken < text.length + PIECE_SIZE; taken += PIECE_SIZE) {
    feed(text.subarray(taken, taken + PIECE_SIZE)); // the last piece is empty, and ends the input
    for (const records = takeRecords(findings); !records.next().done;) {
      if (performance.now() - sliceStart < SLICE_MILLISECONDS) continue;
      onProgress(Math.min(taken / text.length, 1));
      await new Promise((resolve) => setTimeout(resolve));
      signal.throwIfAborted();
      sliceStart = performance.now();
    }
  }
  return findings;
}
