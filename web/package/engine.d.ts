/** pack.js puts the WebAssembly module's bytes here. */
declare module 'engine.wasm' {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
