/** Works a value out once for each object, or for each that `keyOf` gives, and forgets it with that object. */
export function remembered<From extends object, Value>(
  compute: (from: From) => Value,
  keyOf: (from: From) => object = (from) => from,
): (from: From) => Value {
  const known = new WeakMap<object, Value>();
  return (from) => {
    const value = known.get(keyOf(from)) ?? compute(from);
    known.set(keyOf(from), value);
    return value;
  };
}
