// Bundles the library into dist/index.js, and its types into dist/index.d.ts.
import { build } from 'esbuild';
import { execFileSync } from 'node:child_process';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { rollup } from 'rollup';
import { dts } from 'rollup-plugin-dts';

const own = (path) => fileURLToPath(new URL(path, import.meta.url));
const entry = own('src/index.ts');

await build({
  entryPoints: [entry],
  outfile: own('../../dist/index.js'),
  bundle: true,
  // The browser's builds of the dependencies need nothing that Node lacks, and the reverse is not so.
  platform: 'browser',
  target: 'es2023',
  format: 'esm',
  logLevel: 'warning',
});

// The native compiler writes each file's types in a second. Left to do that itself, the bundler takes 40.
const compiler = own('../../tooling/node_modules/typescript-native/bin/tsc');
execFileSync(process.execPath, [compiler, '--project', own('tsconfig.types.json')], { stdio: 'inherit' });
const typesOf = (source) => own(`dist/types/${relative(own('..'), source).replace(/\.ts$/, '.d.ts')}`);
const written = {
  name: 'written-types',
  resolveId(name, from) {
    if (name.startsWith('@critical-mass/')) return typesOf(fileURLToPath(import.meta.resolve(name)));
    return name.startsWith('.') ? join(from, '..', name.replace(/\.ts$/, '.d.ts')) : null;
  },
};
const types = await rollup({
  input: typesOf(entry),
  plugins: [written, dts()],
  treeshake: { moduleSideEffects: false },
});
await types.write({ file: own('../../dist/index.d.ts') });
