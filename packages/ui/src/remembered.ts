/** Works a value out once for each object, or for each that `keyOf` gives, and forgets it with that object. */
export function remembered<From extends object, Value>(
  compute: (from: From) => Value,
  keyOf: (from: From) => object = (from) => from,
): (from: From) => Value {
  const known = new WeakMap<object, Value>();
  return (from) => {
    const key = keyOf(from);
    let value = known.get(key);
    if (value === undefined) known.set(key, (value = compute(from)));
    return value;
  };
}
