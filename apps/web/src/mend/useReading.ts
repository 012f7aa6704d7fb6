import { load, problemsInOrder, propose, type Damage } from '@critical-mass/level';
import { useEffect, useMemo, useState } from 'react';

/** A longer text takes more than a frame to read, so it is read in the pauses of typing. */
const READ_AT_ONCE = 30_000;
const PAUSE_MS = 500;

/** A text's problems and what can be opened of it. `isCurrent` is false while they are those of an earlier text. */
export function useReading(text: string, damage: Damage | null) {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  const source = text.length <= READ_AT_ONCE ? text : settled;
  const reading = useMemo(() => {
    const loaded = load(source);
    return { problems: problemsInOrder(loaded), proposal: propose(loaded, damage) };
  }, [source, damage]);
  return { ...reading, source, isCurrent: source === text };
}
