import { unsaved } from '@critical-mass/storage/unsaved.ts';
import { Button } from '@critical-mass/ui/Button.tsx';
import { Trash2 } from 'lucide-react';
import { useId, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { Thumbnail } from '../art/Thumbnail.tsx';
import { useWords } from '../words/workshop.ts';
import { describeGame } from './describe-game.ts';
import './games.css';
import { bringBack, removeGame, type StoredGame } from './games.ts';

/** Two rows on a desktop. */
const FEW = 6;

function GameCard({ game }: { game: StoredGame }) {
  const words = useWords();
  const { app, home, scores } = words;
  const { room, record, isRemoved } = game;
  const { level, title, source, address, fallback } = useMemo(
    () => describeGame(record, words),
    [record, words],
  );
  const isUnsaved = useStore(unsaved, (keys) => keys.has(`game.${room}`));
  const played = [
    record.time !== undefined && words.game.seconds(record.time),
    app.dateTime(record.updatedAt),
  ];
  return (
    <li className={`card game-card ${isRemoved ? 'removed' : ''}`}>
      {level && <Thumbnail picture={level} size={56} />}
      <div className="grow">
        <h3>{address && !isRemoved ? <a href={address}>{title}</a> : title}</h3>
        {source && <p className="soft game-source">{source}</p>}
        <p className="soft" aria-live="polite">
          {isRemoved ? (
            home.games.removed
          ) : isUnsaved ? (
            <strong className="bad">{scores.unsaved}</strong>
          ) : (
            played.filter(Boolean).join(' · ')
          )}
        </p>
        {fallback && (
          <a className="soft game-fallback" href={fallback}>
            {home.games.alone}
          </a>
        )}
      </div>
      <Button
        {...(isRemoved
          ? { label: app.undo }
          : { icon: Trash2, show: 'icon', tone: 'quiet', label: home.games.remove(title) })}
        onClick={({ detail }) => {
          // A double click must not undo its own first half.
          if (detail > 1) return;
          if (isRemoved) bringBack(game);
          else removeGame(room);
        }}
      />
    </li>
  );
}

export function GameList({ games }: { games: readonly StoredGame[] }) {
  const { games: words } = useWords().home;
  const [showsAll, setShowsAll] = useState(false);
  const heading = useId();
  if (games.length === 0) return null;
  return (
    <section className="stack" aria-labelledby={heading}>
      <div className="cluster">
        <h2 id={heading} className="grow games-heading">
          {words.title}
        </h2>
        {games.length > FEW && (
          <Button
            label={showsAll ? words.showFewer : words.showAll(games.length)}
            aria-expanded={showsAll}
            onClick={() => setShowsAll(!showsAll)}
          />
        )}
      </div>
      <ul className="plain-list tiles">
        {(showsAll ? games : games.slice(0, FEW)).map((game) => (
          <GameCard key={`${game.room} ${game.record.updatedAt}`} game={game} />
        ))}
      </ul>
    </section>
  );
}
