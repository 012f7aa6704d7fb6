import type { Command } from '@critical-mass/core';
import type { Coach } from '../coach.ts';
import type { Player } from '../player.ts';

export type Control = Command | 'undo' | 'redo' | 'restart' | 'pace' | 'hint' | 'look';

export type Press = (control: Control, isRepeat?: boolean) => void;

/** Holding one of these does it once. */
const ONCE: readonly Control[] = ['drop', 'restart', 'pace', 'hint', 'look'];

export const REPEAT = { afterMs: 350, everyMs: 90 };

/** What a press does, whether it comes from a key, the pad or a gamepad. */
export function pressFor(player: Player, coach: Coach, look: () => void): Press {
  return (control, isRepeat = false) => {
    if (isRepeat && ONCE.includes(control)) return;
    if (control === 'undo' || control === 'redo') player[control]({ isRepeat });
    else if (control === 'restart' || control === 'pace') player[control]();
    else if (control === 'hint') void coach.hint();
    else if (control === 'look') look();
    else if (control === 'drop' && player.store.getState().playback) player.togglePlayback();
    else player.play([control]);
  };
}
