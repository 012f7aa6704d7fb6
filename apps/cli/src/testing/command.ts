import { makeSearcher } from '@critical-mass/solver/searcher';
import { Team } from '@critical-mass/solver/team';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { Readable, Writable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { onTestFinished } from 'vitest';
import { runProgram } from '../program.ts';

export const ROWS = ['#######', '#.....#', 'DJ.J@.#', '#.....#', '#######'];
export const SOLUTION = 'lrurlrd5l';
export const LEVEL = { title: 'Two of a kind', rows: ROWS, solution: SOLUTION };
export const NO_HOMER = { title: 'Nobody', rows: ROWS.map((row) => row.replace('@', '.')) };

/** A folder with these files in it, removed after the test. Objects are written as JSON. */
export function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), 'critical-mass-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    const isRaw = typeof content === 'string' || Buffer.isBuffer(content);
    writeFileSync(join(folder, name), isRaw ? content : JSON.stringify(content));
  }
  return folder;
}

export const fileWith = (content, name = 'level.json') => join(folderWith({ [name]: content }), name);

export function recorder() {
  const stream = new Writable({
    write(chunk, _, done) {
      stream.text += chunk;
      done();
    },
  });
  stream.text = '';
  return stream;
}

const teamOnThisThread = () => new Team([makeSearcher(setImmediate), makeSearcher(setImmediate)]);

/** Runs a command line in this process. `stdin` is text or a stream. */
export async function command(
  args,
  {
    stdin = '',
    stdout = recorder(),
    stderr = recorder(),
    env = {},
    webRoot = '',
    uptime = 0,
    team = teamOnThisThread(),
  } = {},
) {
  const input =
    typeof stdin === 'string' ? Readable.from([Buffer.from(stdin)], { objectMode: false }) : stdin;
  const startSolver = () => ({ team, stop: () => undefined });
  const status = await runProgram(args, {
    stdin: input,
    stdout,
    stderr,
    env,
    webRoot,
    uptime: () => uptime,
    startSolver,
  });
  return { status, out: stdout.text, err: stderr.text, lines: stdout.text.split('\n').slice(0, -1) };
}

export const jsonLines = ({ lines }) => lines.map((line) => JSON.parse(line));

export function endless(text) {
  const chunk = Buffer.from(text.repeat(65_536));
  return new Readable({
    read() {
      this.push(chunk);
    },
  });
}
