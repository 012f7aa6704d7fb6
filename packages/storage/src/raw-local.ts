// localStorage throws when it is blocked or full. These calls say whether they worked, and tell nobody else.
const PREFIX = 'critical-mass.';

function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

export function readRaw(key: string): unknown {
  return attempt((): unknown => JSON.parse(localStorage.getItem(PREFIX + key) ?? ''));
}

/** Undefined removes the key. */
export function writeRaw(key: string, value: unknown): boolean {
  const write = () => {
    if (value === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  };
  return attempt(write) ?? false;
}

export function rawKeys(start: string): string[] {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  return keys.filter((key) => key.startsWith(PREFIX + start)).map((key) => key.slice(PREFIX.length));
}
