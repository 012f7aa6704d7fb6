import type { Readable, Writable } from 'node:stream';
import type { Solver } from './solve/threads.ts';

export type Input = Readable & { readonly isTTY?: boolean; setRawMode?: (isRaw: boolean) => unknown };
export type Output = Writable & {
  readonly isTTY?: boolean;
  readonly columns?: number;
  readonly rows?: number;
};

/** What a command has of the outside world. */
export interface Host {
  readonly stdin: Input;
  readonly stdout: Output;
  readonly stderr: Output;
  readonly env: Readonly<Record<string, string | undefined>>;
  /** The folder of the built web app. */
  readonly webRoot: string;
  /** The seconds since the process started. */
  readonly uptime: () => number;
  readonly startSolver: () => Solver;
}
