import { LIMITS } from '@critical-mass/level';
import { Field } from '@critical-mass/ui/Field.tsx';
import { useStore } from 'zustand';
import { useWords } from '../words/workshop.ts';
import type { OpenPack, PackText } from './open-pack.ts';

/** A component of its own, so that a key renders nothing else. */
export function PackField({ pack, name }: { pack: OpenPack; name: PackText }) {
  const { forms } = useWords();
  const value = useStore(pack.store, (state) => state[name] ?? '');
  const typing = {
    value,
    onChange: ({ target }: { target: { value: string } }) => pack.type(name, target.value),
  };
  return (
    <Field label={forms[name]}>
      {(control) =>
        name === 'title' || name === 'author' ? (
          <input {...control} {...typing} maxLength={LIMITS.title} />
        ) : (
          <textarea {...control} {...typing} rows={2} maxLength={LIMITS.description} />
        )
      }
    </Field>
  );
}
