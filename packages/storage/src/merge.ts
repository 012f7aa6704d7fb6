const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The same text for the same data, in whatever order its keys come. */
export const canonical = (data: unknown): string =>
  JSON.stringify(data ?? null, (_, value: unknown) =>
    isObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value,
  );

const CLASH = Symbol('clash');

function mergeValues(base: unknown, ours: unknown, theirs: unknown): unknown {
  const [was, mine, other] = [base, ours, theirs].map(canonical);
  if (other === was || other === mine) return ours;
  if (mine === was) return theirs;
  if (!isObject(base) || !isObject(ours) || !isObject(theirs)) return CLASH;
  // A kind may be called `constructor`.
  const own = (object: Record<string, unknown>, key: string) =>
    Object.hasOwn(object, key) ? object[key] : undefined;
  const entries = Object.keys({ ...ours, ...theirs }).map(
    (key) => [key, mergeValues(own(base, key), own(ours, key), own(theirs, key))] as const,
  );
  if (entries.some(([, value]) => value === CLASH)) return CLASH;
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/**
 * Both sides' changes to `base`, or null if they changed one field in different ways. A list is one field: two
 * halves of different drawings make a room that nobody drew.
 */
export function merge<T extends object>(base: T, ours: T, theirs: T): T | null {
  const merged = mergeValues(base, ours, theirs);
  return merged === CLASH ? null : (merged as T);
}
