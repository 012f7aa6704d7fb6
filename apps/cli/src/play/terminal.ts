import type { Host } from '../host.ts';

const CSI = '\u001b[';
// The alternate screen keeps the scrollback clean; without wrapping, wide letters cannot shift the room.
const TAKE_OVER = `${CSI}?1049h${CSI}?25l${CSI}?7l`;
const HAND_BACK = `${CSI}?7h${CSI}?25h${CSI}?1049l`;
const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

export interface Screen {
  /** The lines are written as they are, so users' text in them must be printable already. */
  readonly draw: (lines: readonly string[]) => void;
}

/** Takes the whole terminal for `work`, and hands it back however that ends. */
export async function withScreen(
  { stdin, stdout }: Host,
  work: (screen: Screen) => Promise<void>,
): Promise<void> {
  const restore = () => {
    process.off('exit', restore);
    for (const signal of ENDING_SIGNALS) process.off(signal, dieBy);
    stdout.write(HAND_BACK);
    stdin.setRawMode?.(false);
    stdin.pause();
  };
  const dieBy = (signal: NodeJS.Signals) => {
    restore();
    process.kill(process.pid, signal);
  };
  const draw = (lines: readonly string[]) => {
    stdout.write(`${CSI}H${lines.map((line) => `${CSI}2K${line}`).join('\r\n')}`);
  };

  process.on('exit', restore);
  for (const signal of ENDING_SIGNALS) process.on(signal, dieBy);
  try {
    stdin.setRawMode?.(true);
    stdout.write(TAKE_OVER);
    await work({ draw });
  } finally {
    restore();
  }
}
