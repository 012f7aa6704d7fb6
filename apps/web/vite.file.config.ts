// The one-file player. It is built first, so that the site can keep a copy for offline use.
import react from '@vitejs/plugin-react';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig, type Plugin } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';

/** With a pack of a few hundred small rooms, the page then stays under 1 MB. */
const MOST_BYTES = 900_000;

const own = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const icon = `data:image/svg+xml;base64,${readFileSync(own('public/icon.svg'), 'base64')}`;

const sizeLimit: Plugin = {
  name: 'size-limit',
  writeBundle({ dir = '' }) {
    const bytes = readFileSync(`${dir}/player.html`).length;
    if (bytes > MOST_BYTES) this.error(`The one-file player has ${bytes} bytes; the limit is ${MOST_BYTES}.`);
  },
};

/** The fonts' other alphabets, and their older format, would take a quarter of the page. */
const latinFontsOnly = {
  postcssPlugin: 'latin-fonts-only',
  Once(root: {
    walkDecls(name: string, visit: (source: { value: string; parent?: { remove(): void } }) => void): void;
  }) {
    root.walkDecls('src', (source) => {
      if (source.value.includes('-latin-')) source.value = source.value.split(',')[0] ?? '';
      else source.parent?.remove();
    });
  },
};

export default defineConfig({
  mode: 'file',
  publicDir: false,
  define: { 'import.meta.env.VITE_ICON': JSON.stringify(icon) },
  resolve: { alias: { './start-worker.ts': own('src/file/start-worker.ts') } },
  css: { postcss: { plugins: [latinFontsOnly] } },
  plugins: [react(), viteSingleFile(), sizeLimit],
  build: { outDir: 'dist', target: 'es2023', rolldownOptions: { input: own('player.html') } },
});
