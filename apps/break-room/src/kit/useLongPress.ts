import { useEffect, useRef, type DOMAttributes } from 'react';

const HOLD_MS = 380;

type Action = ((cell: number) => void) | undefined;

/** Tells a click or a tap from a right click or a long touch. iOS has no event of its own for the last. */
export function useLongPress(onPress: Action, onAlternate: Action): (cell: number) => DOMAttributes<Element> {
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const press = useRef({ isTouch: false, wasHeld: false });
  const latest = useRef(onAlternate);
  useEffect(() => {
    latest.current = onAlternate;
  });
  useEffect(() => () => clearTimeout(timer.current), []);
  const cancel = () => clearTimeout(timer.current);

  return (cell) => ({
    onPointerDown({ pointerType, isPrimary }) {
      cancel();
      press.current = { isTouch: pointerType !== 'mouse', wasHeld: false };
      if (!press.current.isTouch || !isPrimary || !onAlternate) return;
      timer.current = setTimeout(() => {
        press.current.wasHeld = true;
        latest.current?.(cell);
      }, HOLD_MS);
    },
    onPointerUp: cancel,
    onPointerCancel: cancel,
    onClick() {
      if (!press.current.wasHeld) onPress?.(cell);
      press.current.wasHeld = false;
    },
    onContextMenu(event) {
      if (!onAlternate) return;
      event.preventDefault();
      // Android sends this for a long touch too.
      if (!press.current.isTouch) onAlternate(cell);
    },
  });
}
