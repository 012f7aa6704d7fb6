import { fileURLToPath } from 'node:url';
import { NODE_FLAGS } from './scripts/node-flags.js';
import { quickImports } from './tooling/quick-imports.js';

const setupFiles = [fileURLToPath(new URL('tooling/seed-properties.js', import.meta.url))];
const project = (name, include, more) => ({
  plugins: [quickImports],
  test: { name, include: [include].flat(), setupFiles, testTimeout: 60_000, ...more },
});

export default {
  test: {
    projects: [
      // These tests replace no module, and starting afresh for each file takes longer than most of them do.
      project('node', ['packages/*/{src,testing}/**/*.test.ts', 'apps/break-room/src/**/*.test.ts'], {
        isolate: false,
        execArgv: NODE_FLAGS,
      }),
      project('cli', 'apps/cli/src/**/*.test.ts'),
      project('web', 'apps/web/src/**/*.test.{ts,tsx}', {
        environment: 'happy-dom',
        setupFiles: [...setupFiles, 'apps/web/src/testing/setup.ts'],
      }),
    ],
  },
};
