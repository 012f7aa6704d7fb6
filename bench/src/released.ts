import type { Command, Game, Outcome, Setup } from '@critical-mass/core';
import type { Budget, Progress, Verdict } from '@critical-mass/solver';
import { build } from 'esbuild';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const COMMIT = '040775b';
const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export interface Released {
  readonly start: (setup: Setup) => Outcome;
  readonly replay: (game: Game, commands: readonly Command[]) => Game;
  readonly search: (game: Game, budget: Budget) => Generator<Progress, Verdict>;
  readonly rejoin: (game: Game, first: Game, solution: readonly Command[]) => Command[] | undefined;
  /** The source of the whole command, bundled. */
  readonly command: string;
}

const LIBRARY = `
  export { replay, start } from '@critical-mass/core';
  export { search } from '@critical-mass/solver';
  export { rejoin } from '@critical-mass/solver/insight';`;

/** That release asked a package, since dropped, for the key nearest to a mistyped one. No room here has any. */
const LEVENSHTEIN = 'export const closest = (word) => word;';

export async function inTemporaryFolder<T>(work: (folder: string) => T | Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), 'critical-mass-bench-'));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** The released solver, built from the repository's history and kept only in memory. Null if it is not to be had. */
export function buildReleased(): Promise<Released | null> {
  return inTemporaryFolder(async (folder) => {
    if (!checkOut(folder)) {
      console.log(`  No baseline: it is built from commit ${COMMIT}, and git cannot get that here.`);
      console.log('  It takes git, tar and a clone with its history: try git fetch --unshallow.');
      return null;
    }
    const modules = join(folder, 'node_modules');
    mkdirSync(join(modules, '@critical-mass'), { recursive: true });
    for (const name of readdirSync(join(folder, 'packages')))
      symlinkSync(join(folder, 'packages', name), join(modules, '@critical-mass', name), 'junction');
    writeFileSync(join(modules, 'fastest-levenshtein.js'), LEVENSHTEIN);

    const library = encodeURIComponent(await bundle(folder, LIBRARY));
    const parts = (await import(`data:text/javascript,${library}`)) as Omit<Released, 'command'>;
    // commander is CommonJS, and requires Node's modules at run time.
    const require = "const require = process.getBuiltinModule('module').createRequire(import.meta.url);\n";
    return { ...parts, command: require + (await bundle(folder, "import './apps/cli/src/main.ts';")) };
  });
}

function checkOut(folder: string): boolean {
  const paths = ['package.json', 'tsconfig.base.json', 'packages', 'apps/cli'];
  try {
    const archive = join(folder, 'released.tar');
    execFileSync('git', ['archive', '--output', archive, COMMIT, ...paths], { cwd: ROOT, stdio: 'ignore' });
    execFileSync('tar', ['-xf', 'released.tar'], { cwd: folder, stdio: 'ignore' });
    return true;
  } catch {
    return false;
  }
}

async function bundle(resolveDir: string, contents: string): Promise<string> {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir },
    nodePaths: ['packages/level', 'apps/cli'].map((member) => join(ROOT, member, 'node_modules')),
    bundle: true,
    write: false,
    platform: 'node',
    format: 'esm',
    mainFields: ['module', 'main'],
  });
  return outputFiles.map(({ text }) => text).join('');
}
