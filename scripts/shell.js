import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** Set in every child, so that pnpm's own run of `prepare` does not start another install. */
export const INSIDE_TASK = 'CRITICAL_MASS_TASK';

const IS_WINDOWS = process.platform === 'win32';
const ENDING_SIGNALS = /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP']);

// An install from git passes its own settings down; they would leave out the build tools.
const INHERITED_INSTALL_SETTING =
  /^(node_env|npm_config_(global|location|prefix|omit|only|include|production|dry[_-]run|force|install[_-]links))$/i;

/** @param {string} folder */
function childEnvironment(folder) {
  const kept = Object.entries(process.env).filter(
    ([name]) => !INHERITED_INSTALL_SETTING.test(name) && name.toUpperCase() !== 'PATH',
  );
  const tools = [folder, 'tooling'].map((each) => join(root, each, 'node_modules', '.bin'));
  return {
    ...Object.fromEntries(kept),
    PATH: [...tools, process.env.PATH].join(delimiter),
    [INSIDE_TASK]: '1',
  };
}

/**
 * @typedef {object} Options
 * @property {string[]} [args]
 * @property {string} [folder] Where to run it, from the repository's root.
 * @property {boolean} [logOnly] Keeps standard output clean for npm, which prints its results there.
 */

/**
 * Runs one program, and ends this process if it fails or is stopped.
 * @param {string} command
 * @param {Options} [options]
 */
export async function run(command, { args = [], folder = '.', logOnly = false } = {}) {
  // A shell that stayed in between would not pass signals on.
  const isSingleProgram = !IS_WINDOWS && !/[;&|]|^\w+=/.test(command);
  const line = [...(isSingleProgram ? ['exec'] : []), command, ...args.map(quote)].join(' ');
  const child = spawn(line, {
    cwd: join(root, folder),
    env: childEnvironment(folder),
    shell: true,
    stdio: ['inherit', logOnly ? 2 : 'inherit', 'inherit'],
  });
  /** @type {NodeJS.Signals | undefined} */
  let stoppedBy;
  const stopWatching = onStop((signal) => {
    stoppedBy = signal;
    child.kill(signal);
  });
  // Programs run side by side, and one that fails ends the rest.
  const endChild = () => child.kill();
  process.on('exit', endChild);
  const [status] = await once(child, 'exit');
  process.off('exit', endChild);
  stopWatching();
  if (stoppedBy) process.kill(process.pid, stoppedBy);
  if (stoppedBy || status !== 0) process.exit(status || 1);
}

/**
 * Runs a script of a workspace member, without npx and pnpm in between to swallow signals.
 * @param {string} folder
 * @param {string} script
 * @param {Options} [options]
 */
export async function runScript(folder, script, options) {
  const { scripts } = JSON.parse(readFileSync(join(root, folder, 'package.json'), 'utf8'));
  await run(scripts[script], { ...options, folder });
}

const firstParent = process.ppid;

/**
 * npm passes a signal only to the shell that runs its script. Where that is dash, the shell dies
 * without passing it on, so losing the parent counts as being stopped.
 * @param {(signal: NodeJS.Signals) => void} stop
 */
function onStop(stop) {
  const watch = setInterval(() => {
    if (process.ppid === firstParent) return;
    clearInterval(watch);
    stop('SIGTERM');
  }, 100);
  for (const signal of ENDING_SIGNALS) process.on(signal, stop);
  return () => {
    clearInterval(watch);
    for (const signal of ENDING_SIGNALS) process.off(signal, stop);
  };
}

/** @param {string} word */
function quote(word) {
  return IS_WINDOWS ? JSON.stringify(word) : `'${word.replaceAll("'", "'\\''")}'`;
}
