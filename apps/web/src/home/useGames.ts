import { useEffect, useState } from 'react';
import { gameChanges } from '../play/game-records.ts';
import { dropOldRemovals, isLost, listGames, type StoredGame } from './games.ts';

let search: Promise<void> | undefined;

/** The games in progress, kept up to date with this tab and others. */
export function useGames(): StoredGame[] {
  const [games, setGames] = useState(() => {
    dropOldRemovals();
    return listGames();
  });
  useEffect(() => {
    const refresh = () => setGames(listGames());
    const unsubscribe = gameChanges.subscribe(refresh);
    window.addEventListener('storage', refresh);
    return () => {
      unsubscribe();
      window.removeEventListener('storage', refresh);
    };
  }, []);
  const hasLost = games.some(isLost);
  useEffect(() => {
    if (!hasLost) return;
    search ??= import('./find-rooms.ts')
      .then(({ findRooms }) => findRooms())
      // The games stay listed, and the next visit looks again.
      .catch(() => undefined)
      .finally(() => (search = undefined));
  }, [hasLost]);
  return games;
}
