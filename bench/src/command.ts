import { spawnSync } from 'node:child_process';

const REPORT_PEAK = `data:text/javascript,${encodeURIComponent(`
  import { existsSync, readFileSync } from 'node:fs';
  // On Linux, maxRSS starts from the parent's, which here holds the huge inputs.
  const status = '/proc/self/status';
  const peak = () =>
    existsSync(status) ? /VmHWM:\\s*(\\d+)/.exec(readFileSync(status, 'utf8'))[1] : process.resourceUsage().maxRSS;
  process.on('exit', () => console.log('peak ' + peak()));
`)}`;

/** Runs a bundled command as a process of its own. All of it is measured, Node's own start included. */
export function measureCommand(file: string, args: readonly string[], text: string) {
  // Encoding a huge text is the benchmark's own work, and can take a second.
  const input = Buffer.from(text);
  const began = performance.now();
  const { status, stdout } = spawnSync(process.execPath, ['--import', REPORT_PEAK, file, ...args], {
    input,
    encoding: 'utf8',
  });
  const seconds = (performance.now() - began) / 1000;
  const peaks = Array.from(stdout.matchAll(/^peak (\d+)/gm), ([, kilobytes]) => Number(kilobytes) / 1024);
  return { status, stdout, seconds, megabytes: peaks.at(-1) ?? NaN };
}
