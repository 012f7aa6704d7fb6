import { askToKeepStorage } from './persistence.ts';
import { rawKeys, readRaw, writeRaw } from './raw-local.ts';
import { report } from './unsaved.ts';

/** What storage has refused. It reads back as if it were stored, until the tab closes. */
const held = new Map<string, unknown>();

export function readLocal(key: string): unknown {
  return held.has(key) ? held.get(key) : readRaw(key);
}

/** Says whether storage took the value. If not, the person is told and the write is retried. */
export function writeLocal(key: string, value: unknown): boolean {
  askToKeepStorage();
  if (writeRaw(key, value)) {
    held.delete(key);
    report([key], 'saved');
    return true;
  }
  held.set(key, value);
  const refusedOver = JSON.stringify(readRaw(key));
  const retry = () => {
    // What another tab has stored since is newer.
    if (JSON.stringify(readRaw(key)) === refusedOver) writeLocal(key, value);
    else forget(key);
  };
  report([key], { topic: /^(last-)?game/.test(key) ? 'games' : 'settings', retry });
  return false;
}

function forget(key: string): void {
  held.delete(key);
  report([key], 'dropped');
}

export function removeLocal(key: string): void {
  forget(key);
  writeRaw(key, undefined);
}

export function localKeys(start: string): string[] {
  return [...new Set([...rawKeys(start), ...held.keys()])].filter((key) => key.startsWith(start));
}
