import { readLocal, writeLocal } from '@critical-mass/storage/local.ts';
import { useState } from 'react';

/** An option that outlasts the visit. It starts as the first of `values`, as does a stored one that is not among them. */
export function useRemembered<const Value extends string | boolean>(
  name: string,
  values: readonly [Value, ...Value[]],
): [Value, (value: Value) => void] {
  const key = `break-room.${name}`;
  const [value, setValue] = useState(() => values.find((each) => each === readLocal(key)) ?? values[0]);
  function remember(next: Value) {
    setValue(next);
    writeLocal(key, next);
  }
  return [value, remember];
}
