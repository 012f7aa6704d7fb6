import type { Place, Problem } from '@critical-mass/level';
import { memo, useImperativeHandle, useMemo, useRef, type Ref } from 'react';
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
  problems: readonly Problem[];
  isInvalid: boolean;
  onChange: (text: string) => void;
}

/** More than a pack at the limits has. Lines past it can still be edited, but have no number. */
const MOST_LINES = 200_000;

const Numbers = memo(function Numbers({ from, to }: { from: number; to: number }) {
  return <div>{Array.from({ length: to - from + 1 }, (_, index) => from + index).join('\n')}</div>;
});

/** One element for each run of sound lines, since a pack may have tens of thousands. */
function Gutter({ count, problems }: { count: number; problems: readonly Problem[] }) {
  const faulty = [...new Set(problems.flatMap(({ place }) => place.line ?? []))]
    .filter((line) => line <= count)
    .sort((a, b) => a - b);
  return (
    <div className="gutter" aria-hidden>
      {[...faulty, count + 1].flatMap((line, index) => {
        const from = (faulty[index - 1] ?? 0) + 1;
        return [
          from < line && <Numbers key={from} from={from} to={line - 1} />,
          line <= count && (
            <div key={line} className="faulty">
              {line}
            </div>
          ),
        ];
      })}
    </div>
  );
}

/** A text field with numbered lines, in which those that have a problem are marked. */
export function CodeArea({ ref, label, text, problems, isInvalid, onChange }: Props) {
  const area = useRef<HTMLTextAreaElement>(null);
  const lines = useMemo(() => text.split('\n', MOST_LINES), [text]);

  function reveal({ line = 1 }: Place) {
    const frame = area.current?.parentElement;
    if (!frame) return;
    const lineHeight = parseFloat(getComputedStyle(frame).lineHeight);
    frame.scrollTop = line * lineHeight - frame.clientHeight / 2;
  }
  function goTo({ line = 1, column }: Place) {
    const start = lines.slice(0, line - 1).reduce((length, each) => length + each.length + 1, 0);
    if (column) area.current?.setSelectionRange(start + column - 1, start + column - 1);
    else area.current?.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    area.current?.focus({ preventScroll: true });
    area.current?.parentElement?.scrollIntoView({ block: 'nearest' });
    reveal({ line });
  }
  useImperativeHandle(ref, () => ({
    focus: () => area.current?.focus({ preventScroll: true }),
    reveal,
    goTo,
  }));

  return (
    <div className="code">
      <Gutter count={lines.length} problems={problems} />
      <textarea
        ref={area}
        aria-label={label}
        aria-invalid={isInvalid}
        value={text}
        rows={lines.length + 1}
        wrap="off"
        spellCheck={false}
        autoCapitalize="off"
        autoCorrect="off"
        onChange={({ target }) => onChange(target.value)}
      />
    </div>
  );
}
