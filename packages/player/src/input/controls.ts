import type { Command } from '@critical-mass/core';
import type { Coach } from '../coach/coach.ts';
import type { Player } from '../player.ts';

export type Control = Command | 'undo' | 'redo' | 'restart' | 'pace' | 'hint' | 'look';

export type Press = (control: Control, isRepeat?: boolean) => void;

export interface Handlers {
  readonly press: Press;
  /** Returns false while the game goes on. */
  readonly takeFirstOffer: () => boolean;
}

/** Holding one of these does it once. */
const ONCE: readonly Control[] = ['drop', 'restart', 'pace', 'hint', 'look'];

export const REPEAT = { afterMs: 350, everyMs: 90 };

/** In a replay, Homer's controls work the viewer instead: taking over is a choice of its own. */
function isForReplay(player: Player, control: Control): boolean {
  if (control === 'left') player.undo();
  else if (control === 'right') player.redo();
  else if (control === 'drop') player.togglePlayback();
  else return control === 'up' || control === 'down' || control === 'pace' || control === 'hint';
  return true;
}

/** What a press does, whether it comes from a key, the pad or a gamepad. */
export function pressFor(player: Player, coach: Coach, look: () => void): Press {
  return (control, isRepeat = false) => {
    if (isRepeat && ONCE.includes(control)) return;
    if (player.store.getState().playback && isForReplay(player, control)) return;
    if (control === 'undo' || control === 'redo') player[control]({ isRepeat });
    else if (control === 'restart' || control === 'pace') player[control]();
    else if (control === 'hint') void coach.hint();
    else if (control === 'look') look();
    else player.play([control]);
  };
}
