import { contentKey } from '@critical-mass/level';
import { useSettings } from '@critical-mass/ui/settings.ts';
import { runsAlong } from '../scores/runs.ts';
import { hasHelp, noteHelp } from './help.ts';
import { allFrames, type Player } from './player.ts';

/** Watching one's own unmarked run teaches nothing new. */
async function isOwnRun(player: Player): Promise<boolean> {
  const found = await runsAlong(player, allFrames(player.session).at(-1) ?? player.session.now);
  return found.some((run) => !run.isHinted && run.name === useSettings.getState().playerName);
}

/**
 * Shares the player's help, a watched replay included, with every other game of the room, until the returned
 * function is called.
 */
export function followHelp(player: Player): () => void {
  const room = contentKey(player.level);
  let isWatchingHelp = false;
  const give = () => {
    const { isHinted, playback, session } = player.store.getState();
    if (isHinted) noteHelp(room);
    else if (isWatchingHelp && playback && session.now.depth > 0) player.markHinted();
  };
  const take = () => {
    if (hasHelp(room)) player.markHinted();
  };
  if (player.store.getState().playback) {
    void isOwnRun(player).then((isOwn) => {
      isWatchingHelp = !isOwn;
      give();
    });
  }
  take();
  const unsubscribe = player.store.subscribe(give);
  window.addEventListener('storage', take);
  return () => {
    unsubscribe();
    window.removeEventListener('storage', take);
  };
}
