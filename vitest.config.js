import { fileURLToPath } from 'node:url';

const setupFiles = [fileURLToPath(new URL('tooling/seed-properties.js', import.meta.url))];

export default {
  test: {
    projects: [
      {
        test: {
          name: 'node',
          include: ['packages/*/{src,testing}/**/*.test.ts', 'apps/{cli,break-room}/src/**/*.test.ts'],
          // These tests share no state, and starting afresh for each file takes longer than most of them do.
          isolate: false,
          setupFiles,
          testTimeout: 60_000,
        },
      },
      {
        test: {
          name: 'web',
          include: ['apps/web/src/**/*.test.{ts,tsx}'],
          environment: 'happy-dom',
          setupFiles: [...setupFiles, 'apps/web/src/testing/setup.ts'],
          testTimeout: 60_000,
        },
      },
    ],
  },
};
