import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';

// By path, because Vite compiles only what its config imports that way.
import { makeJsonSchema } from '../../packages/level/src/json-schema.ts';

const publishJsonSchema: Plugin = {
  name: 'publish-json-schema',
  generateBundle() {
    const source = `${JSON.stringify(makeJsonSchema(), null, 2)}\n`;
    this.emitFile({ type: 'asset', fileName: 'level.schema.json', source });
  },
};

export default defineConfig({
  // Relative addresses let the site live under any path.
  base: './',
  plugins: [react(), publishJsonSchema],
  build: { outDir: '../../dist/web', emptyOutDir: true, assetsInlineLimit: 0, target: 'es2023' },
});
