// Bundles the command into dist/cli.js, or the path given as the argument, with its threads' script beside it.
import { build } from 'esbuild';
import { chmod } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const outfile = process.argv[2] ?? fileURLToPath(new URL('../../dist/cli.js', import.meta.url));

/** @type {import('esbuild').BuildOptions} */
const forNode = {
  bundle: true,
  platform: 'node',
  target: 'node20.19',
  format: 'esm',
  // jsonc-parser's `main` is a UMD file whose requires a bundler cannot follow.
  mainFields: ['module', 'main'],
  logLevel: 'warning',
};

// Apart from the command, so that a thread starts without reading all of that.
await build({
  ...forNode,
  entryPoints: [fileURLToPath(new URL('src/solve/worker.ts', import.meta.url))],
  outfile: join(dirname(outfile), 'solver-worker.js'),
});
await build({
  ...forNode,
  entryPoints: [fileURLToPath(new URL('src/main.ts', import.meta.url))],
  outfile,
  // commander is CommonJS, and requires Node's modules at run time.
  banner: {
    js: [
      '#!/usr/bin/env node',
      "import { createRequire as createBundleRequire } from 'node:module';",
      'const require = createBundleRequire(import.meta.url);',
    ].join('\n'),
  },
});
await chmod(outfile, 0o755);
