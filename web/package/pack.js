// Usage, from web/: node package/pack.js ENGINE.wasm FOLDER VERSION
// Leaves the npm package in the folder: one ES module that holds the engine, and its types.
import { copyFileSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { buildSync } from 'esbuild';
import ts from 'typescript';

const [engine, folder, version] = process.argv.slice(2);
if (!engine || !folder || !version) throw new Error('usage: pack.js ENGINE.wasm FOLDER VERSION');

buildSync({
  entryPoints: ['package/index.ts'],
  outfile: join(folder, 'index.js'),
  bundle: true,
  format: 'esm',
  target: 'es2022',
  alias: { 'engine.wasm': resolve(engine) },
  loader: { '.wasm': 'binary' },
});

for (const source of ['package/index.ts', 'package/results.ts']) {
  const { outputText } = ts.transpileDeclaration(ts.sys.readFile(source) ?? '', {});
  writeFileSync(join(folder, basename(source).replace('.ts', '.d.ts')), outputText);
}

const manifest = {
  name: 'nonet',
  version,
  description: 'Solves, generates, rates and explains Sudoku of every size and variant',
  keywords: ['sudoku', 'solver', 'generator', 'puzzle'],
  license: 'MIT',
  type: 'module',
  types: './index.d.ts',
  exports: { types: './index.d.ts', default: './index.js' },
  sideEffects: false,
  engines: { node: '>=18' },
};
writeFileSync(join(folder, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`);
copyFileSync('../LICENSE', join(folder, 'LICENSE'));
copyFileSync('../docs/javascript.md', join(folder, 'README.md'));
