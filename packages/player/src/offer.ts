import type { LucideIcon } from 'lucide-react';
import { RotateCcw, Undo2 } from 'lucide-react';
import type { Player } from './player.ts';
import type { PlayerWords } from './words/en.ts';

/** Something to do next. */
export interface Offer {
  readonly icon: LucideIcon;
  readonly label: string;
  readonly onClick: () => void;
}

/** What is offered once a game has ended; nothing until then. Enter, or a gamepad's first button, takes the first. */
export function offersAtEnd(player: Player, { play }: PlayerWords, onward?: Offer): Offer[] {
  const { session, playback } = player.store.getState();
  const { status } = session.now.game;
  const ahead = onward ? [onward] : [];
  if (status === 'playing') return [];
  // A replay may go on past a death that its player took back.
  if (playback)
    return session.undone
      ? []
      : [...ahead, { icon: RotateCcw, label: play.watchAgain, onClick: () => player.togglePlayback() }];
  const again = { icon: RotateCcw, label: play.again, onClick: () => player.restart() };
  return status === 'escaped'
    ? [...ahead, again]
    : [{ icon: Undo2, label: play.takeBack, onClick: () => player.undo() }, again];
}
