import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

const NAME = 'player.html';
const read = () => readFileSync(new URL(`../dist/${NAME}`, import.meta.url));

/** Puts the built one-file player into the site, from where the Share dialog and the command fill it with rooms. */
export const blankPage: Plugin = {
  name: 'blank-page',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: NAME, source: read() });
  },
  // Otherwise hot reload would serve its source, which works only beside the server.
  configureServer({ middlewares }) {
    middlewares.use(`/${NAME}`, (_request, response) => void response.end(read()));
  },
};
