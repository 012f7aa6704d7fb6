import { STANDARD_RULES, type Rules } from '@critical-mass/core';
import { changedRules, LIMITS, RULE_RANGES } from '@critical-mass/level';
import { RotateCcw } from 'lucide-react';
import { Button } from '@critical-mass/ui/Button.tsx';
import { Field } from '@critical-mass/ui/Field.tsx';
import { useWords } from '../../words/workshop.ts';
import { useDraft, useWorkbench } from '../workbench.ts';
import { HintFields } from './HintFields.tsx';
import { NumberField } from './NumberField.tsx';

export function DetailsPanel() {
  const { forms } = useWords();
  const { editor } = useWorkbench();
  const draft = useDraft();
  const text = (key: 'title' | 'author' | 'description') => ({
    value: draft[key],
    maxLength: key === 'description' ? LIMITS.description : LIMITS.title,
    onChange: ({ target }: { target: { value: string } }) =>
      editor.edit({ [key]: target.value }, { typingIn: key }),
  });
  return (
    <>
      <Field label={forms.title}>{(control) => <input {...control} {...text('title')} />}</Field>
      <Field label={forms.author}>{(control) => <input {...control} {...text('author')} />}</Field>
      <Field label={forms.description}>
        {(control) => <textarea rows={3} {...control} {...text('description')} />}
      </Field>
      <HintFields />
      <h2 className="plate">{forms.rules}</h2>
      <div className="pairs">
        {(Object.keys(RULE_RANGES) as (keyof Rules)[]).map((rule) => (
          <NumberField
            key={rule}
            label={forms.ruleNames[rule]}
            hint={forms.standard(STANDARD_RULES[rule])}
            value={draft.rules[rule]}
            range={RULE_RANGES[rule]}
            onChange={(value) =>
              editor.edit({ rules: { ...draft.rules, [rule]: value } }, { typingIn: rule })
            }
          />
        ))}
      </div>
      <Button
        icon={RotateCcw}
        label={forms.reset}
        aria-disabled={Object.keys(changedRules(draft)).length === 0}
        onClick={() => editor.edit({ rules: STANDARD_RULES })}
      />
    </>
  );
}
