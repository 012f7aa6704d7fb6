import type { Draft } from '@critical-mass/level';
import { useMemo, useRef, useState } from 'react';
import { Button } from '@critical-mass/ui/Button.tsx';
import { toast } from '@critical-mass/ui/toast.ts';
import { useWords } from '../../words/workshop.ts';
import { readTyped, textOf, type TextFormat } from '../model/typed-text.ts';
import { useDraft, useEditorState, useWorkbench } from '../workbench.ts';

export function TextPanel() {
  const { forms, game, app } = useWords();
  const { editor } = useWorkbench();
  const draft = useDraft();
  const unapplied = useEditorState((state) => state.unapplied);
  const [chosenFormat, setFormat] = useState<TextFormat>('json');
  // Text that has been applied keeps its own layout until the room is changed in another way.
  const [applied, setApplied] = useState<{ text: string; draft: Draft } | null>(null);
  const area = useRef<HTMLTextAreaElement>(null);
  const format = unapplied?.format ?? chosenFormat;
  const text = unapplied?.text ?? (applied?.draft === draft ? applied.text : textOf(draft, format));
  const {
    problems,
    isPack,
    draft: readable,
  } = useMemo(() => readTyped({ format, text }, draft), [format, text, draft]);
  const lines = text.split('\n', 5000);
  const faultyLines = new Set(problems.map((problem) => problem.place.line));

  function type(typed: string, isStale = unapplied?.isStale ?? false) {
    const next = isStale ? null : readTyped({ format, text: typed }, draft).draft;
    if (next) editor.edit(next, { typingIn: 'text' });
    editor.set({ unapplied: next ? null : { format, text: typed, isStale } });
    setApplied(next && { text: typed, draft: editor.draft });
    setFormat(format);
    area.current?.focus();
  }
  function discard() {
    editor.set({ unapplied: null });
    toast(forms.textDiscarded, {
      action: {
        label: app.undo,
        run: () => editor.set({ unapplied: unapplied && { ...unapplied, isStale: true } }),
      },
    });
    area.current?.focus();
  }
  function goToLine(line = 1) {
    const from = lines.slice(0, line - 1).reduce((length, each) => length + each.length + 1, 0);
    area.current?.focus();
    area.current?.setSelectionRange(from, from + (lines[line - 1]?.length ?? 0));
    area.current?.previousElementSibling?.children[line - 1]?.scrollIntoView({ block: 'nearest' });
  }
  return (
    <>
      <div className="cluster">
        {(['json', 'rows'] as const).map((each) => (
          <Button
            key={each}
            label={forms.formats[each]}
            aria-pressed={each === format}
            disabled={unapplied !== null && each !== format}
            onClick={() => {
              setFormat(each);
              setApplied(null);
            }}
          />
        ))}
        {unapplied?.isStale && (
          <Button label={forms.useText} disabled={!readable} onClick={() => type(text, false)} />
        )}
        {unapplied && <Button label={forms.discardText} onClick={discard} />}
      </div>
      <div className="code">
        <div className="gutter" aria-hidden>
          {lines.map((_, index) => (
            <div key={index} className={faultyLines.has(index + 1) ? 'faulty' : undefined}>
              {index + 1}
            </div>
          ))}
        </div>
        <textarea
          ref={area}
          aria-label={forms.roomAsText}
          aria-invalid={unapplied !== null}
          value={text}
          rows={lines.length + 1}
          wrap="off"
          spellCheck={false}
          autoCapitalize="off"
          autoCorrect="off"
          onChange={({ target }) => type(target.value)}
        />
      </div>
      <div className="stack text-problems" aria-live="polite">
        {unapplied && (
          <p className="soft warn">
            {isPack ? forms.packInText : unapplied.isStale ? forms.textIsStale : forms.textNotApplied}
          </p>
        )}
        {problems.slice(0, 10).map((problem, index) => (
          <button
            key={index}
            type="button"
            className="button problem"
            onClick={() => goToLine(problem.place.line)}
          >
            <span className="grow">
              {game.problem(problem)} <span className="soft">{game.place(problem.place)}</span>
            </span>
          </button>
        ))}
      </div>
    </>
  );
}
