import { Button } from '@critical-mass/ui/Button.tsx';
import { Copy, Share } from 'lucide-react';
import { useRef } from 'react';
import '../scores/scores.css';
import { isLoopback, useBase } from '../share/address.ts';
import { useCopy } from '../share/useCopy.ts';
import { useWords } from '../words/workshop.ts';
import type { DailyEscape } from './escapes.ts';
import { shareLine } from './share-line.ts';
import type { Streaks } from './streak.ts';

/** A day's line, and the ways to pass it on. */
export function ShareResult({ escape, streaks }: { escape: DailyEscape; streaks: Streaks }) {
  const words = useWords();
  const { daily, share } = words;
  const base = useBase();
  const line = shareLine(escape, streaks, base, words);
  const { status, copy } = useCopy();
  const shown = useRef<HTMLParagraphElement>(null);
  async function copyLine() {
    const done = isLoopback(base) ? `${daily.copied} ${share.localOnly}` : daily.copied;
    if (!(await copy(line, done)) && shown.current) getSelection()?.selectAllChildren(shown.current);
  }
  return (
    <div className="share-result">
      <p ref={shown} className="soft share-line">
        {line}
      </p>
      <div className="cluster">
        <Button icon={Copy} label={daily.copy} onClick={() => void copyLine()} />
        {'share' in navigator && (
          // Closing the share sheet rejects, and that is no fault.
          <Button
            icon={Share}
            label={share.sheet}
            onClick={() => void navigator.share({ text: line }).catch(() => undefined)}
          />
        )}
      </div>
      <p role="status" className="soft">
        {status}
      </p>
    </div>
  );
}
