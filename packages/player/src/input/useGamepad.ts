import { useEffect, useEffectEvent } from 'react';
import { REPEAT, type Control, type Handlers } from './controls.ts';

/** Buttons of the standard layout: the face, the shoulders, Start, and the cross. */
const BUTTONS = new Map<number, Control>([
  [0, 'drop'],
  [1, 'undo'],
  [2, 'pace'],
  [3, 'hint'],
  [4, 'undo'],
  [5, 'redo'],
  [9, 'restart'],
  [12, 'up'],
  [13, 'down'],
  [14, 'left'],
  [15, 'right'],
]);
const TILT = 0.6;

function heldOn({ buttons, axes: [x = 0, y = 0] }: Gamepad): Control[] {
  const held = [...BUTTONS].filter(([index]) => buttons[index]?.pressed).map(([, control]) => control);
  if (Math.max(Math.abs(x), Math.abs(y)) < TILT) return held;
  return [...held, Math.abs(x) > Math.abs(y) ? (x > 0 ? 'right' : 'left') : y > 0 ? 'down' : 'up'];
}

function connected(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // Plain http, or a frame that is not allowed gamepads.
    return [];
  }
}

export function useGamepad(isFocused: () => boolean, { press, takeFirstOffer }: Handlers): void {
  const onPress = useEffectEvent((control: Control, isRepeat: boolean) => {
    if (control !== 'drop' || isRepeat || !takeFirstOffer()) press(control, isRepeat);
  });
  const hasFocus = useEffectEvent(() => document.hasFocus() && isFocused());
  useEffect(() => {
    /** When each held control next repeats. Infinity marks one that must be let go first. */
    const due = new Map<Control, number>(
      connected()
        .flatMap(heldOn)
        .map((control) => [control, Infinity]),
    );
    let request = 0;
    function poll(now: number) {
      const pads = connected();
      const held = new Set(pads.flatMap(heldOn));
      const isListening = hasFocus() && !document.querySelector('dialog[open]');
      for (const control of due.keys()) if (!held.has(control)) due.delete(control);
      for (const control of held) {
        const at = due.get(control);
        if (!isListening) due.set(control, Infinity);
        else if (at === undefined || now >= at) {
          due.set(control, now + (at === undefined ? REPEAT.afterMs : REPEAT.everyMs));
          onPress(control, at !== undefined);
        }
      }
      if (pads.length > 0) listen();
    }
    function listen() {
      cancelAnimationFrame(request);
      request = requestAnimationFrame(poll);
    }
    listen();
    window.addEventListener('gamepadconnected', listen);
    return () => {
      cancelAnimationFrame(request);
      window.removeEventListener('gamepadconnected', listen);
    };
  }, []);
}
