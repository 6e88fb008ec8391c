// What the C reader leaves to its host: decoding bytes, and parsing XML.
import type { Wasm } from './wasm';

const DEEPEST = 64;

/**
 * Byte-order marks, and ASCII in UTF-16; null is any byte but 0. The reader ignores NULs, so UTF-32
 * needs no decoder of its own.
 */
const STARTS: [(number | null)[], string][] = [
  [[0xff, 0xfe], 'utf-16le'],
  [[0xfe, 0xff], 'utf-16be'],
  [[0, 0, 0xfe, 0xff], 'utf-16be'],
  [[null, 0], 'utf-16le'],
  [[0, null], 'utf-16be'],
  [[0, 0, 0, null], 'utf-16be'],
];

export function toUtf8(bytes: Uint8Array): Uint8Array {
  const wide = STARTS.find(([start]) =>
    start.every((byte, i) => (byte === null ? bytes[i] !== 0 : bytes[i] === byte)),
  );
  return wide ? new TextEncoder().encode(new TextDecoder(wide[1]).decode(bytes)) : bytes;
}

/** Yields between elements, so that the page can breathe. Returns whether all were sent. */
function* sendElement(wasm: Wasm, element: Element, depth: number): Generator<void, boolean> {
  wasm.call('reader_xml_element', element.tagName);
  for (const { name, value } of element.attributes) wasm.call('reader_xml_attribute', name, value);
  if (element.firstChild && !element.firstElementChild) {
    wasm.call('reader_xml_text', element.textContent);
  }
  for (let child = element.firstElementChild; child; child = child.nextElementSibling) {
    if (depth === DEEPEST || !(yield* sendElement(wasm, child, depth + 1))) return false;
  }
  yield;
  return true;
}

export function* sendXml(wasm: Wasm, text: string): Generator<void, void> {
  const parsed = new DOMParser().parseFromString(text, 'application/xml');
  const error = parsed.querySelector('parsererror');
  if (error) {
    wasm.call('reader_xml_end', (error.querySelector('div') ?? error).textContent.trim());
  } else {
    const isWhole = yield* sendElement(wasm, parsed.documentElement, 1);
    wasm.call('reader_xml_end', isWhole ? null : `nested deeper than ${DEEPEST} levels`);
  }
}
