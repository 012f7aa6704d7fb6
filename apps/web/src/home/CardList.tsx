import { Button } from '@critical-mass/ui/Button.tsx';
import { useId, useState, type ReactElement } from 'react';
import { useWords } from '../words/workshop.ts';
import './games.css';

/** Two rows on a desktop. */
const FEW = 6;

/** A titled list of cards on the home screen, of which the first few show. */
export function CardList({ title, cards }: { title: string; cards: readonly ReactElement[] }) {
  const { games: words } = useWords().home;
  const [showsAll, setShowsAll] = useState(false);
  const heading = useId();
  if (cards.length === 0) return null;
  return (
    <section className="stack" aria-labelledby={heading}>
      <div className="cluster">
        <h2 id={heading} className="grow games-heading">
          {title}
        </h2>
        {cards.length > FEW && (
          <Button
            label={showsAll ? words.showFewer : words.showAll(cards.length)}
            aria-expanded={showsAll}
            onClick={() => setShowsAll(!showsAll)}
          />
        )}
      </div>
      <ul className="plain-list tiles">{showsAll ? cards : cards.slice(0, FEW)}</ul>
    </section>
  );
}
