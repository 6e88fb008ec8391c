// The page's own instance of the engine. Modules that import it start once it is ready.
import { Engine } from './engine';
import { Wasm } from './wasm';

type Bytes = Uint8Array<ArrayBuffer>;

/** The newer built-in is many times faster, and the page is waiting. */
function fromBase64(base64: string): Bytes {
  const builtIn = Uint8Array as { fromBase64?: (base64: string) => Bytes };
  if (builtIn.fromBase64) return builtIn.fromBase64(base64);
  const text = atob(base64);
  return new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
}

/** bundle.js puts the module in an element of its own, gzipped and in base 64. */
function unpack(): Promise<ArrayBuffer> {
  const packed = fromBase64(document.getElementById('engine')?.textContent ?? '');
  const unpacked = new Response(packed).body?.pipeThrough(new DecompressionStream('gzip'));
  return new Response(unpacked).arrayBuffer();
}

export const compiled = await WebAssembly.compile(await unpack());
export const wasm = await Wasm.instantiate(compiled);
export const engine = new Engine(wasm);

/** A second engine, for looking into a saved game without disturbing the one on the board. */
export const sandbox = new Engine(await Wasm.instantiate(compiled));
