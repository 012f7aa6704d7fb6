import type { Draft } from '@critical-mass/level';
import { useMemo, useRef, useState } from 'react';
import { Button } from '@critical-mass/ui/Button.tsx';
import { toast } from '@critical-mass/ui/toast.ts';
import { CodeArea, type CodeAreaHandle } from '../../mend/CodeArea.tsx';
import { GuessList } from '../../mend/GuessList.tsx';
import { ProblemButtons } from '../../mend/ProblemButtons.tsx';
import { openLater } from '../../open/open-later.ts';
import { useWords } from '../../words/workshop.ts';
import { readTyped, textOf, type TextFormat } from '../model/typed-text.ts';
import { useDraft, useEditorState, useWorkbench } from '../workbench.ts';

export function TextPanel() {
  const { forms, app, mend } = useWords();
  const { editor } = useWorkbench();
  const draft = useDraft();
  const unapplied = useEditorState((state) => state.unapplied);
  const [chosenFormat, setFormat] = useState<TextFormat>('json');
  // Text that has been applied keeps its own layout until the room is changed in another way.
  const [applied, setApplied] = useState<{ text: string; draft: Draft } | null>(null);
  const area = useRef<CodeAreaHandle>(null);
  const format = unapplied?.format ?? chosenFormat;
  const text = unapplied?.text ?? (applied?.draft === draft ? applied.text : textOf(draft, format));
  const reading = useMemo(() => readTyped({ format, text }, draft), [format, text, draft]);
  const { problems, other, guessed } = reading;

  // Rows alone say nothing of the idea, which then follows its pieces.
  const changeTo = (room: Draft) => (format === 'rows' ? { rows: room.rows, title: room.title } : room);
  function type(typed: string, isStale = unapplied?.isStale ?? false) {
    const next = isStale ? null : readTyped({ format, text: typed }, draft).draft;
    if (next) editor.edit(changeTo(next), { typingIn: 'text' });
    editor.set({ unapplied: next ? null : { format, text: typed, isStale } });
    setApplied(next && { text: typed, draft: editor.draft });
    setFormat(format);
    area.current?.focus();
  }
  function offerTextBack(message: string, label: string) {
    const run = () => editor.set({ unapplied: unapplied && { ...unapplied, isStale: true } });
    toast(message, { action: { label, run } });
    area.current?.focus();
  }
  function discard() {
    editor.set({ unapplied: null });
    offerTextBack(forms.textDiscarded, app.undo);
  }
  function accept(room: Draft) {
    editor.edit(changeTo(room));
    editor.set({ unapplied: null });
    setFormat(format);
    offerTextBack(forms.guessesAccepted, forms.textBack);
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
          <Button label={forms.useText} disabled={!reading.draft} onClick={() => type(text, false)} />
        )}
        {unapplied && <Button label={forms.discardText} onClick={discard} />}
      </div>
      <CodeArea
        ref={area}
        label={forms.roomAsText}
        text={text}
        problems={problems}
        isInvalid={unapplied !== null}
        onChange={type}
      />
      <div className="stack text-problems" aria-live="polite">
        {unapplied && !other && (
          <p className="soft warn">{unapplied.isStale ? forms.textIsStale : forms.textNotApplied}</p>
        )}
        {other === 'pack' && <p className="soft warn">{forms.packInText}</p>}
        {other && <Button tone="primary" label={forms.openOther[other]} onClick={() => openLater(text)} />}
        <ProblemButtons problems={problems} most={10} onChoose={(place) => area.current?.goTo(place)} />
        {unapplied && guessed && (
          <>
            <p className="soft">{mend.orAccept}</p>
            <GuessList guesses={guessed.guesses} />
            <Button label={forms.acceptGuesses} onClick={() => accept(guessed.draft)} />
          </>
        )}
      </div>
    </>
  );
}
