import { spawnSync } from 'node:child_process';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** Set in every child, so that pnpm's own run of `prepare` does not start another install. */
export const INSIDE_TASK = 'CRITICAL_MASS_TASK';

// An install from git passes its own settings down; they would leave out the build tools.
const INHERITED_INSTALL_SETTING =
  /^(node_env|npm_config_(global|location|prefix|omit|only|include|production|dry[_-]run|force|install[_-]links))$/i;

function childEnvironment() {
  const kept = Object.entries(process.env).filter(
    ([name]) => !INHERITED_INSTALL_SETTING.test(name) && name.toUpperCase() !== 'PATH',
  );
  const path = [join(root, 'tooling', 'node_modules', '.bin'), process.env.PATH].join(delimiter);
  return { ...Object.fromEntries(kept), PATH: path, [INSIDE_TASK]: '1' };
}

/**
 * Runs a command line from the repository's root, and ends this process if it fails.
 * @param {string} command
 * @param {{ args?: string[], logOnly?: boolean }} [options] `logOnly` keeps standard output clean for npm.
 */
export function run(command, { args = [], logOnly = false } = {}) {
  const line = [command, ...args.map(quote)].join(' ');
  const { status } = spawnSync(line, {
    cwd: root,
    env: childEnvironment(),
    shell: true,
    stdio: ['inherit', logOnly ? 2 : 'inherit', 'inherit'],
  });
  if (status !== 0) process.exit(status ?? 1);
}

/** @param {string} word */
function quote(word) {
  return process.platform === 'win32' ? JSON.stringify(word) : `'${word.replaceAll("'", "'\\''")}'`;
}
