import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { fileWith, folderWith, LEVEL, NO_HOMER, SOLUTION } from './testing/command.ts';

/** The real bundle, far from any node_modules, beside a one-page site. */
function bundle() {
  const folder = folderWith({ 'package.json': { type: 'module' }, 'web/index.html': 'the app' });
  const file = join(folder, 'cli.js');
  execFileSync(process.execPath, [fileURLToPath(new URL('../build.js', import.meta.url)), file]);
  return file;
}

function start(args) {
  const child = spawn(process.execPath, [bundle(), ...args]);
  onTestFinished(() => void child.kill());
  return child;
}

test.skipIf(process.platform === 'win32')('the bundle is executable, and sets the exit status', () => {
  const file = bundle();
  const statuses = [['check', fileWith(LEVEL)], ['check', fileWith(NO_HOMER)], ['check']].map(
    (args) => spawnSync(file, args).status,
  );
  expect(statuses).toEqual([0, 1, 2]);
});

test('with no arguments it serves the site beside it', async () => {
  const [said] = await once(start([]).stdout, 'data');
  const [address] = /http:\/\/127\.0\.0\.1:\d+\//.exec(said);
  expect(await (await fetch(address)).text()).toBe('the app');
});

test('its threads solve a pack, and then let the process end', () => {
  const pack = fileWith({ levels: [LEVEL, { rows: LEVEL.rows.with(2, 'DJ.J.@#') }] });
  const out = execFileSync(process.execPath, [bundle(), 'solve', pack, '--seconds', '600']);
  expect(String(out)).toMatch(/in 16 s \(best possible\).*\n.*in 17 s \(best possible\)/);
});

test('a thread that dies is an error', () => {
  const file = bundle();
  writeFileSync(join(file, '../solver-worker.js'), 'throw new Error("The thread has died.");');
  const { status, stderr } = spawnSync(process.execPath, [file, 'solve', fileWith(LEVEL)]);
  expect([status, String(stderr)]).toEqual([1, 'error: The thread has died.\n']);
});

test('an escape ends the process while its input is still open', async () => {
  const child = start(['play', fileWith(LEVEL)]);
  child.stdin.write(`${SOLUTION}\n`);
  const [out, [status]] = await Promise.all([text(child.stdout), once(child, 'exit')]);
  expect([status, out]).toEqual([0, expect.stringMatching(/Escaped in 16 s\.\n$/)]);
});

test('a closed pipe ends it quietly', async () => {
  const child = start(['play']);
  await once(child.stdout, 'data');
  child.stdout.destroy();
  child.stdin.write('l\nr\n');
  const [err, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
  expect([status, err]).toEqual([0, '']);
});
