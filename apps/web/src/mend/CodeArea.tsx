import type { Place, Problem } from '@critical-mass/level';
import { useImperativeHandle, useMemo, useRef, type Ref } from 'react';
import { LineMarks } from './LineMarks.tsx';
import './text.css';

export interface CodeAreaHandle {
  focus: () => void;
  /** Scrolls to a place, and leaves the focus where it is. */
  reveal: (place: Place) => void;
  /** Puts the caret at a place that has a column, and otherwise selects its line. */
  goTo: (place: Place) => void;
}

interface Props {
  ref: Ref<CodeAreaHandle>;
  label: string;
  text: string;
  /** The text that the problems were found in. A long one trails the typing, and so do its numbers and marks. */
  readText?: string;
  problems: readonly Problem[];
  isInvalid: boolean;
  onChange: (text: string) => void;
}

/** More than a pack at the limits has. Lines past it can still be edited, but have no number. */
const MOST_LINES = 200_000;

/** A text field with numbered lines, in which problems are marked. Only long lines wrap, so that rooms keep their shape. */
export function CodeArea({ ref, label, text, readText = text, problems, isInvalid, onChange }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const area = useRef<HTMLTextAreaElement>(null);
  const lines = useMemo(() => readText.split('\n', MOST_LINES), [readText]);

  function reveal({ line = 1, column = 0 }: Place) {
    const scroller = frame.current;
    const row = scroller?.querySelector<HTMLElement>(`[data-line="${line}"]`);
    if (!scroller || !row) return;
    const mark = row.querySelector<HTMLElement>(`[data-column="${column}"]`);
    scroller.scrollTop = (mark ?? row).offsetTop - scroller.clientHeight / 2;
    scroller.scrollLeft = (mark?.offsetLeft ?? 0) - scroller.clientWidth / 2;
  }
  function goTo({ line = 1, column }: Place) {
    const start = lines.slice(0, line - 1).reduce((length, each) => length + each.length + 1, 0);
    if (column) area.current?.setSelectionRange(start + column - 1, start + column - 1);
    else area.current?.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    area.current?.focus({ preventScroll: true });
    frame.current?.scrollIntoView({ block: 'nearest' });
    reveal({ line, column });
  }
  useImperativeHandle(ref, () => ({
    focus: () => area.current?.focus({ preventScroll: true }),
    reveal,
    goTo,
  }));

  return (
    <div ref={frame} className="code">
      <div className="code-sheet">
        <LineMarks lines={lines} problems={problems} />
        <textarea
          ref={area}
          aria-label={label}
          aria-invalid={isInvalid}
          value={text}
          spellCheck={false}
          autoCapitalize="off"
          autoCorrect="off"
          onChange={({ target }) => onChange(target.value)}
        />
      </div>
    </div>
  );
}
