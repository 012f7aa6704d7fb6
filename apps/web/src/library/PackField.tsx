import { LIMITS } from '@critical-mass/level';
import { Field } from '@critical-mass/ui/Field.tsx';
import { useStore } from 'zustand';
import { useWords } from '../words/workshop.ts';
import type { OpenPack } from './open-pack.ts';

/** A component of its own, so that a key renders nothing else. */
export function PackField({ pack, name }: { pack: OpenPack; name: 'title' | 'author' }) {
  const { forms } = useWords();
  const value = useStore(pack.store, (state) => state[name]);
  return (
    <Field label={forms[name]}>
      {(control) => (
        <input
          {...control}
          value={value}
          maxLength={LIMITS.title}
          onChange={({ target }) => pack.type(name, target.value)}
        />
      )}
    </Field>
  );
}
