import { LIMITS } from '@critical-mass/level';
import { Field } from '@critical-mass/ui/Field.tsx';
import { useWords } from '../../words/workshop.ts';
import { useEditorState, useWorkbench } from '../workbench.ts';

/** One empty field follows the last hint, so that only what is wanted shows. */
export function HintFields() {
  const { forms } = useWords();
  const { editor } = useWorkbench();
  const hints = useEditorState((state) => state.history.draft.hints);
  const shown = [...hints, ''].slice(0, Math.max(hints.length, LIMITS.hints));
  function type(index: number, text: string) {
    const typed = shown.with(index, text);
    editor.edit({ hints: typed.slice(0, typed.findLastIndex(Boolean) + 1) }, { typingIn: `hint ${index}` });
  }
  return shown.map((hint, index) => (
    <Field key={index} label={forms.hint(index + 1)} hint={index === 0 ? forms.hintsHint : undefined}>
      {(control) => (
        <textarea
          {...control}
          rows={2}
          maxLength={LIMITS.hint}
          value={hint}
          onChange={({ target }) => type(index, target.value)}
        />
      )}
    </Field>
  ));
}
