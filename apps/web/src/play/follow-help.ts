import { contentKey } from '@critical-mass/level';
import type { Player } from '@critical-mass/player/player.ts';
import { hasHelp, noteHelp } from './help.ts';

/** Shares the player's help with every other game of the room, until the returned function is called. */
export function followHelp(player: Player): () => void {
  const room = contentKey(player.level);
  const take = () => {
    if (hasHelp(room)) player.markHinted();
  };
  take();
  const unsubscribe = player.store.subscribe(({ isHinted }) => {
    if (isHinted) noteHelp(room);
  });
  window.addEventListener('storage', take);
  return () => {
    unsubscribe();
    window.removeEventListener('storage', take);
  };
}
