import { useState } from 'react';

function stored(key: string): string | null {
  try {
    return sessionStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Typed text that outlasts a reload, or a visit to another program, for as long as the tab is open. */
export function useDraft(name: string, example: string): [string, (text: string) => void] {
  const key = `critical-mass.break-room.${name}`;
  const [text, setText] = useState(() => stored(key) ?? example);
  function keep(next: string) {
    setText(next);
    try {
      sessionStorage.setItem(key, next);
    } catch {
      // Storage is blocked or full. The text is still on the page.
    }
  }
  return [text, keep];
}

/** A mode that outlasts a reload with the text that it is for. It starts as the first of `values`. */
export function useDraftChoice<const Value extends string>(
  name: string,
  values: readonly [Value, ...Value[]],
): [Value, (value: Value) => void] {
  const [text, setText] = useDraft(name, values[0]);
  return [values.find((value) => value === text) ?? values[0], setText];
}

/** A setting that outlasts a reload with the text that it is for. */
export function useDraftNumber(name: string, first: number): [number, (value: number) => void] {
  const [text, setText] = useDraft(name, String(first));
  return [Number(text), (value) => setText(String(value))];
}
