import { fileURLToPath } from 'node:url';
import { createServer, type Plugin } from 'vite';

const FOLDER = '/break-room/';

/** Gives the break room its usual address, and hot reload, under `npm run dev`. */
export const breakRoomInDevelopment: Plugin = {
  name: 'break-room-in-development',
  async configureServer({ httpServer, middlewares }) {
    if (!httpServer) return;
    const inner = await createServer({
      root: fileURLToPath(new URL('../../break-room', import.meta.url)),
      base: FOLDER,
      server: { middlewareMode: true, hmr: { server: httpServer } },
    });
    httpServer.on('close', () => void inner.close());
    middlewares.use((request, response, next) => {
      if (request.url?.startsWith(FOLDER)) inner.middlewares(request, response, next);
      else next();
    });
  },
};
