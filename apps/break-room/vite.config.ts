import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

// By path, because Vite compiles only what its config imports that way.
import { contentPolicy } from '../../packages/ui/build/content-policy.ts';
import { offlineSettings } from '../../packages/ui/build/offline-settings.ts';

export default defineConfig({
  base: './',
  plugins: [react(), contentPolicy, VitePWA({ ...offlineSettings, manifest: false })],
  worker: { format: 'es' },
  build: { outDir: '../../dist/web/break-room', emptyOutDir: true, assetsInlineLimit: 0, target: 'es2023' },
});
