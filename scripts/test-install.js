// Installs the package outside the checkout, as a user would, and uses what was installed.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { after, before, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { root } from './shell.js';

const ROOM = ['#######', '#.....#', 'DJ.J@.#', '#.....#', '#######'].join('\n');
const SOLUTION = 'lrurlrd5l';
const AUTHOR = ['-c', 'user.name=Test', '-c', 'user.email=test@example.org', '-c', 'commit.gpgsign=false'];

const scratch = mkdtempSync(join(tmpdir(), 'critical-mass-install-'));
const source = join(scratch, 'source');

// What `npm run` says about this checkout must not reach an install elsewhere.
const OF_THIS_RUN = /^(npm_(package|lifecycle|command|config_(local_|global_)?prefix)|git_(dir|index|work))/i;
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !OF_THIS_RUN.test(name)));

/**
 * @param {string} cwd
 * @param {string} program
 * @param {string[]} args
 * @param {string} [input]
 */
function outputOf(cwd, program, args, input = '') {
  return execFileSync(program, args, { cwd, env, input, encoding: 'utf8', stdio: 'pipe' });
}

// A repository of the work tree as it is now, so that both ways in test the same, uncommitted, code.
before(() => {
  const files = outputOf(root, 'git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard']);
  for (const file of files.split('\0')) {
    if (file !== '' && existsSync(join(root, file))) cpSync(join(root, file), join(source, file));
  }
  outputOf(source, 'git', ['init', '--quiet']);
  outputOf(source, 'git', ['add', '--all']);
  outputOf(source, 'git', [...AUTHOR, 'commit', '--quiet', '--no-verify', '--message', 'Snapshot']);
});

after(() => rmSync(scratch, { recursive: true, force: true }));

test('installs globally from npm pack', async () => {
  // Scripts rely on the name of the archive being all that this prints.
  const archive = outputOf(source, 'npm', ['pack', '--silent', '--pack-destination', scratch]).trim();
  assert.match(archive, /^critical-mass-\S+\.tgz$/);
  const prefix = join(scratch, 'global');
  outputOf(scratch, 'npm', ['install', '--global', '--prefix', prefix, join(scratch, archive)]);
  await useCommand(join(prefix, 'bin', 'critical-mass'));
  useLibrary(join(prefix, 'lib'));
});

test('installs into a project from a git URL', async () => {
  const project = join(scratch, 'project');
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "private": true }\n');
  outputOf(project, 'npm', ['install', '--no-audit', `git+${pathToFileURL(source).href}`]);
  await useCommand(join(project, 'node_modules', '.bin', 'critical-mass'));
  useLibrary(project);
});

const USE_OF_LIBRARY = `
import { load, solve, start, step } from 'critical-mass';

const level = load(${JSON.stringify(ROOM)}).content?.levels[0];
if (!level) throw new Error('The room was refused.');
const moved = step(start(level).game, 'left');
const answer = moved.ok ? solve(moved.game, { seconds: 10 }) : null;
console.log(answer?.verdict === 'solved' && answer.time);
// @ts-expect-error The types must be real ones, which know the commands.
export const wrong = () => step(start(level).game, 'sideways');
`;

/** @param {string} folder One with the package in its node_modules. */
function useLibrary(folder) {
  writeFileSync(join(folder, 'use.mjs'), USE_OF_LIBRARY);
  assert.equal(outputOf(folder, 'node', ['use.mjs']), '16\n');
  const compiler = join(root, 'tooling/node_modules/typescript-native/bin/tsc');
  const checks = ['--noEmit', '--strict', '--checkJs', '--module', 'nodenext', '--target', 'es2023'];
  outputOf(folder, 'node', [compiler, ...checks, 'use.mjs']);
}

/** @param {string} command */
async function useCommand(command) {
  const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  assert.equal(outputOf(scratch, command, ['--version']), `${version}\n`);

  writeFileSync(join(scratch, 'room.txt'), ROOM);
  assert.match(outputOf(scratch, command, ['play', 'room.txt'], SOLUTION), /\nEscaped in \d+ s\.\n$/);
  assert.match(outputOf(scratch, command, ['solve', 'room.txt']), /^Escapable in 16 s/);
  assert.match(outputOf(scratch, command, ['export', 'room.txt', '--html']), /#\/play\?z=[^]*<\/html>\s*$/);

  const server = spawn(command, ['serve', '--port', '0'], {
    cwd: scratch,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const address = await addressFrom(server.stdout);
    await fetchApp(address);
    await fetchApp(new URL('break-room/', address).href);
  } finally {
    server.kill();
  }
}

/** @param {NodeJS.ReadableStream} output */
async function addressFrom(output) {
  for await (const line of createInterface({ input: output })) {
    const address = /http:\/\/\S+/.exec(line)?.[0];
    if (address) return address;
  }
  assert.fail('The server ended without printing its address.');
}

/** @param {string} address */
async function fetchApp(address) {
  const page = await (await fetch(address)).text();
  const files = Array.from(page.matchAll(/(?:src|href)="(\.\/[^"]+)"/g), ([, path = '']) => path);
  assert.ok(
    files.some((path) => path.endsWith('.js')),
    'The page loads no script.',
  );
  for (const path of files) {
    const response = await fetch(new URL(path, address));
    assert.equal(response.status, 200, path);
    assert.notEqual((await response.arrayBuffer()).byteLength, 0, path);
  }
}
