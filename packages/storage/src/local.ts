// localStorage throws when it is blocked or full. Nothing kept in it is worth stopping the app for.
const PREFIX = 'critical-mass.';

function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

export function readLocal(key: string): unknown {
  return attempt((): unknown => JSON.parse(localStorage.getItem(PREFIX + key) ?? ''));
}

export function writeLocal(key: string, value: unknown): void {
  attempt(() => localStorage.setItem(PREFIX + key, JSON.stringify(value)));
}

export function removeLocal(key: string): void {
  attempt(() => localStorage.removeItem(PREFIX + key));
}

export function localKeys(start: string): string[] {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  return keys.filter((key) => key.startsWith(PREFIX + start)).map((key) => key.slice(PREFIX.length));
}
