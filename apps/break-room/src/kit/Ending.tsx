import { NameField } from '@critical-mass/fame/NameField.tsx';
import { renameScore, type Score } from '@critical-mass/fame/scores.ts';
import { Button } from '@critical-mass/ui/Button.tsx';
import { RotateCcw } from 'lucide-react';
import { useEffect, useId, useRef, type ReactNode } from 'react';
import { Fame } from './Fame.tsx';
import { useWording } from './wording.ts';
import { kitWords } from './words.ts';

interface Props {
  title: string;
  tone?: 'good' | 'bad';
  /** From `recordScore`. With it, the card asks for a name and shows where the score stands. */
  score?: Score;
  onAgain: () => void;
  children?: ReactNode;
}

/** The end of a game. It goes under the board, which stays in view. */
export function Ending({ title, tone, score, onAgain, children }: Props) {
  const { playAgain } = useWording(kitWords);
  const ref = useRef<HTMLElement>(null);
  const titleId = useId();
  useEffect(() => {
    // The card and not its button, which a last press of Space meant for the game would set off.
    ref.current?.focus({ preventScroll: true });
    const card = ref.current;
    if (!card) return undefined;
    // The scores arrive after the card, and the player's own row is what she wants to see.
    const watcher = new ResizeObserver(() => {
      const own = card.querySelector('[aria-current=true]');
      for (const part of [card, own]) part?.scrollIntoView({ block: 'nearest' });
      if (own) watcher.disconnect();
    });
    watcher.observe(card);
    return () => watcher.disconnect();
  }, []);
  return (
    <section ref={ref} className={`stack ending ${tone ?? ''}`} tabIndex={-1} aria-labelledby={titleId}>
      <div className="cluster">
        <h2 id={titleId} className="grow">
          {title}
        </h2>
        {score && <NameField onChange={(name) => renameScore(score, name)} />}
        <Button icon={RotateCcw} tone="primary" label={playAgain} onClick={onAgain} />
      </div>
      {children}
      {score && <Fame program={score.program} level={score.level} most={3} ownId={score.id} />}
    </section>
  );
}
