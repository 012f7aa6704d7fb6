import { isForAnotherControl, pressesControl } from '../ui/keys.ts';
import { useWindowEvent } from '../ui/useWindowEvent.ts';
import type { Coach } from './coach.ts';
import { actionOfKey } from './keyboard.ts';
import type { Player } from './player.ts';

export function useKeyboard(player: Player, coach: Coach): void {
  useWindowEvent('keydown', (event) => {
    const action = actionOfKey(event);
    if (!action || isForAnotherControl(event) || pressesControl(event)) return;
    event.preventDefault();
    // A button that was clicked earlier would otherwise take the next Space.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    if (action === 'undo' || action === 'redo' || action === 'restart') player[action]();
    else if (action === 'hint') void coach.hint();
    else player.play([action]);
  });
}
