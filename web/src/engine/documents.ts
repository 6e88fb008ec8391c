// Parses JSON and XML with the browser's parsers, and tells the C reader what they hold.
import type { Wasm } from './wasm';

// As json_event and xml_event in format/reader.h.
const JSON_EVENT = {
  array: 0,
  object: 1,
  end: 2,
  key: 3,
  string: 4,
  number: 5,
  true: 6,
  false: 7,
  null: 8,
};
const XML_EVENT = { element: 0, attribute: 1, end: 2 };

/** The reader refuses a document long before this depth, so nothing deeper need be sent. */
const DEEPEST = 100;

/** Each yields between values, so that its caller can let the page breathe. */
type Sending = Generator<undefined, void>;

function* sendValue(wasm: Wasm, value: unknown, depth: number): Sending {
  const send = (event: number, text: string | null = null) => wasm.call('reader_json', event, text);
  if (typeof value === 'string') send(JSON_EVENT.string, value);
  else if (typeof value === 'number') send(JSON_EVENT.number, String(value));
  else if (typeof value === 'boolean') send(value ? JSON_EVENT.true : JSON_EVENT.false);
  else if (value === null || depth > DEEPEST) send(JSON_EVENT.null);
  else if (Array.isArray(value)) {
    send(JSON_EVENT.array);
    for (const item of value) yield* sendValue(wasm, item, depth + 1);
    send(JSON_EVENT.end);
  } else {
    send(JSON_EVENT.object);
    for (const [key, item] of Object.entries(value as object)) {
      send(JSON_EVENT.key, key);
      yield* sendValue(wasm, item, depth + 1);
    }
    send(JSON_EVENT.end);
  }
  yield;
}

export function* sendJson(wasm: Wasm, text: string): Sending {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    wasm.call('reader_end_document', (error as SyntaxError).message);
    return;
  }
  yield* sendValue(wasm, value, 0);
  wasm.call('reader_end_document', null);
}

function* sendElement(wasm: Wasm, element: Element, depth: number): Sending {
  wasm.call('reader_xml', XML_EVENT.element, element.tagName, null);
  for (const { name, value } of element.attributes) {
    wasm.call('reader_xml', XML_EVENT.attribute, name, value);
  }
  if (depth < DEEPEST) {
    for (const child of element.children) yield* sendElement(wasm, child, depth + 1);
  }
  wasm.call('reader_xml', XML_EVENT.end, null, null);
  yield;
}

export function* sendXml(wasm: Wasm, text: string): Sending {
  const parsed = new DOMParser().parseFromString(text, 'application/xml');
  const error = parsed.querySelector('parsererror');
  if (!error) yield* sendElement(wasm, parsed.documentElement, 0);
  wasm.call(
    'reader_end_document',
    error && (error.querySelector('div') ?? error).textContent.trim(),
  );
}
