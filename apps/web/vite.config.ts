import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { contentPolicy } from '../../packages/ui/build/content-policy.ts';
import { offlineSettings } from '../../packages/ui/build/offline-settings.ts';
import { blankPage } from './build/blank-page.ts';
import { breakRoomInDevelopment } from './build/break-room.ts';
import { scriptBudget } from './build/script-budget.ts';

// By path, because Vite compiles only what its config imports that way.
import { makeJsonSchema } from '../../packages/level/src/json-schema.ts';

const publishJsonSchema: Plugin = {
  name: 'publish-json-schema',
  generateBundle() {
    const source = `${JSON.stringify(makeJsonSchema(), null, 2)}\n`;
    this.emitFile({ type: 'asset', fileName: 'level.schema.json', source });
  },
};

const offline = VitePWA({
  ...offlineSettings,
  manifest: {
    name: 'Critical Mass',
    short_name: 'Critical Mass',
    description: 'Design a room, share its link, blow the door.',
    theme_color: '#16211f',
    background_color: '#16211f',
    icons: [192, 512].map((side) => ({
      src: `icon-${side}.png`,
      sizes: `${side}x${side}`,
      type: 'image/png',
    })),
  },
});

/**
 * Each preloaded file's name adds to the script that a shared link needs. So only the screens that a first visit
 * opens on are preloaded; by the time any other is wanted, its files are in the offline cache.
 */
const modulePreload = {
  polyfill: false,
  resolveDependencies: (file: string, needs: string[]) => (/HomeScreen|EmbedRoute/.test(file) ? needs : []),
};

export default defineConfig({
  // Relative addresses let the site live under any path.
  base: './',
  plugins: [
    react(),
    publishJsonSchema,
    blankPage,
    contentPolicy,
    scriptBudget,
    offline,
    breakRoomInDevelopment,
  ],
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    target: 'es2023',
    modulePreload,
  },
});
