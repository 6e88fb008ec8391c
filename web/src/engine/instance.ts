// The page's own instance of the engine. Modules that import it start once it is ready.
import { Engine } from './engine';
import { Wasm } from './wasm';

/** The module, gzipped and in base 64; bundle.js defines it. */
declare const PACKED_ENGINE: string;

function unpack(base64: string): Promise<ArrayBuffer> {
  const text = atob(base64);
  const packed = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) packed[i] = text.charCodeAt(i);
  const unpacked = new Response(packed).body?.pipeThrough(new DecompressionStream('gzip'));
  return new Response(unpacked).arrayBuffer();
}

export const compiled = await WebAssembly.compile(await unpack(PACKED_ENGINE));
export const wasm = await Wasm.instantiate(compiled);
export const engine = new Engine(wasm);
