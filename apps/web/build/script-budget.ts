import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';

const MOST_BYTES = 140_000;
const ON_DEMAND = /\/(src\/editor|src\/pl|words\/pl|generator\/src|solver\/src\/(search|proofs|team))\//;

/** Fails the build if playing a shared link needs too much script, or any that should load on demand. */
export const scriptBudget: Plugin = {
  name: 'script-budget',
  // After Vite has written its list of files to preload into the script.
  generateBundle: {
    order: 'post',
    handler(_options, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const needed = new Set(chunks.filter((chunk) => chunk.isEntry));
      for (const { imports } of needed) {
        for (const chunk of chunks) if (imports.includes(chunk.fileName)) needed.add(chunk);
      }
      const early = [...needed]
        .flatMap((chunk) => chunk.moduleIds)
        .find((id) => ON_DEMAND.test(id) && !id.includes('node_modules'));
      if (early) this.error(`${early} must load on demand, but a shared link would load it at once.`);
      const bytes = [...needed].reduce((sum, chunk) => sum + gzipSync(chunk.code).length, 0);
      if (bytes >= MOST_BYTES)
        this.error(`A shared link needs ${bytes} bytes of gzipped script; the limit is ${MOST_BYTES}.`);
      this.info(`A shared link needs ${bytes} bytes of gzipped script.`);
    },
  },
};
