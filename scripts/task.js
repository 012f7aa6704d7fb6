// The root scripts. This runs before anything is installed, so it uses Node alone.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { NODE_FLAGS } from './node-flags.js';
import { INSIDE_TASK, root, run, runScript } from './shell.js';

const PNPM = 'npx --yes pnpm@10.34.10';
// The native compiler is several times as quick. ESLint needs the API of the one that is written in JavaScript.
const TSC = 'node tooling/node_modules/typescript-native/bin/tsc';
const NODE = `node ${NODE_FLAGS.join(' ')}`;
const SITES = ['web', 'break-room'];
const [name = '', ...args] = process.argv.slice(2);

async function install() {
  await run(`${PNPM} install --frozen-lockfile --config.confirm-modules-purge=false`, { logOnly: true });
}

async function build() {
  await install();
  // In this order, because the break room is built into a folder of the site.
  const buildApps = async () => {
    for (const app of ['cli', ...SITES]) await runScript(`apps/${app}`, 'build', { logOnly: true });
  };
  await Promise.all([buildApps(), runScript('packages/api', 'build', { logOnly: true })]);
}

async function checkTypes() {
  const members = ['packages', 'apps'].flatMap((group) =>
    readdirSync(join(root, group)).map((member) => `${group}/${member}`),
  );
  for (const project of ['scripts', 'bench', ...members]) {
    if (existsSync(join(root, project, 'tsconfig.json'))) await run(`${TSC} --project ${project}`);
  }
}

/** The quick ones come first, so that a slip is reported early. */
async function checkSource() {
  await checkTypes();
  await run(`${NODE} tooling/node_modules/prettier/bin/prettier.cjs --check .`);
  await run('knip --config tooling/knip.jsonc');
  await run('depcruise --config tooling/import-rules.js apps packages');
  await run(`${NODE} tooling/node_modules/eslint/bin/eslint.js --max-warnings 0 .`);
}

/** @type {Record<string, () => Promise<void>>} */
const tasks = {
  build,
  async start() {
    await build();
    await run('node dist/cli.js serve', { args });
  },
  async dev() {
    await install();
    await runScript('apps/web', 'dev', { args });
  },
  async test() {
    await install();
    if (args.length > 0) await run('vitest run', { args });
    else await Promise.all([checkSource(), run('vitest run')]);
  },
  async 'test:browser'() {
    await build();
    // A filter may match the tests of one app alone.
    const filter = args.length > 0 ? [...args, '--pass-with-no-tests'] : [];
    for (const app of SITES) await runScript(`apps/${app}`, 'test:browser', { args: filter });
  },
  async bench() {
    await build();
    await runScript('bench', 'build:bench');
    await run('node bench/dist/main.js', { args });
  },
  async format() {
    await install();
    await run('prettier --write --log-level warn .');
  },
  // npm runs this for `npm install`, `npm pack` and an install from git; pnpm runs it too.
  async prepare() {
    const byPnpm = process.env[INSIDE_TASK] ?? process.env.npm_config_user_agent?.startsWith('pnpm');
    if (!byPnpm) await build();
  },
};

const task = tasks[name];
if (!task) throw new Error(`No task named "${name}". There are: ${Object.keys(tasks).join(', ')}.`);
await task();
