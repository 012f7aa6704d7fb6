// The root scripts. This runs before anything is installed, so it uses Node alone.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { INSIDE_TASK, root, run } from './shell.js';

const PNPM = 'npx --yes pnpm@10.34.10';
const [name = '', ...args] = process.argv.slice(2);

function install() {
  run(`${PNPM} install --frozen-lockfile --config.confirm-modules-purge=false`, { logOnly: true });
}

function build() {
  install();
  run(`${PNPM} --recursive --sequential run build`, { logOnly: true });
}

function checkTypes() {
  const members = ['packages', 'apps'].flatMap((group) =>
    readdirSync(join(root, group)).map((member) => `${group}/${member}`),
  );
  for (const project of ['scripts', ...members]) {
    if (existsSync(join(root, project, 'tsconfig.json'))) run(`tsc --project ${project}`);
  }
}

/** @type {Record<string, () => void>} */
const tasks = {
  build,
  start() {
    build();
    run('node dist/cli.js serve', { args });
  },
  dev() {
    install();
    run(`${PNPM} --filter @critical-mass/web run dev`, { args });
  },
  test() {
    install();
    run('eslint --max-warnings 0 .');
    run('prettier --check .');
    checkTypes();
    run('depcruise --config tooling/import-rules.js apps packages');
    run('vitest run', { args });
  },
  'test:browser'() {
    build();
    run(`${PNPM} --filter @critical-mass/web run test:browser`, { args });
  },
  format() {
    install();
    run('prettier --write --log-level warn .');
  },
  // npm runs this for `npm install`, `npm pack` and an install from git; pnpm runs it too.
  prepare() {
    const byPnpm = process.env[INSIDE_TASK] ?? process.env.npm_config_user_agent?.startsWith('pnpm');
    if (!byPnpm) build();
  },
};

const task = tasks[name];
if (!task) throw new Error(`No task named "${name}". There are: ${Object.keys(tasks).join(', ')}.`);
task();
