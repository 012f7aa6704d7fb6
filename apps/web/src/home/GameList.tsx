import { unsaved } from '@critical-mass/storage/unsaved.ts';
import { Button } from '@critical-mass/ui/Button.tsx';
import { Trash2 } from 'lucide-react';
import { useMemo } from 'react';
import { useStore } from 'zustand';
import { Thumbnail } from '@critical-mass/player/art/Thumbnail.tsx';
import { useWords } from '../words/workshop.ts';
import { CardList } from './CardList.tsx';
import { describeGame } from './describe-game.ts';
import { bringBack, removeGame, type StoredGame } from './games.ts';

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
        data-once
        onClick={() => {
          if (isRemoved) bringBack(game);
          else removeGame(room);
        }}
      />
    </li>
  );
}

export function GameList({ games }: { games: readonly StoredGame[] }) {
  const { games: words } = useWords().home;
  const cards = games.map((game) => <GameCard key={`${game.room} ${game.record.updatedAt}`} game={game} />);
  return <CardList title={words.title} cards={cards} />;
}
