import { isDoubleTap } from './double-tap.ts';

const controlOf = (target: unknown) =>
  target instanceof Element
    ? target.closest('a, button, dialog, [role^=menu], [role=application], [data-once]')
    : null;

/**
 * Drops the second half of a double tap if the first has put something else under the finger, or was on a control that
 * acts `data-once`. Any other control can be pressed as quickly as one likes.
 */
export function guardAgainstStrayTaps(): void {
  let last: { tap: PointerEvent; control: Element | null } | undefined;
  let pressed: Element | null = null;
  let isStray = false;
  const listen = <Type extends 'pointerdown' | 'pointerup' | 'mousedown' | 'click'>(
    type: Type,
    note?: (event: WindowEventMap[Type]) => void,
  ) =>
    window.addEventListener(
      type,
      (event) => {
        note?.(event);
        if (!isStray) return;
        event.preventDefault();
        event.stopImmediatePropagation();
      },
      { capture: true },
    );
  listen('pointerdown', (event) => {
    const first = last?.control && isDoubleTap(last.tap, event) ? last : undefined;
    const there = first && controlOf(document.elementFromPoint(first.tap.clientX, first.tap.clientY));
    isStray = first !== undefined && (there !== first.control || (there?.hasAttribute('data-once') ?? false));
    if (!isStray) pressed = controlOf(event.target);
  });
  listen('pointerup', (tap) => {
    last = { tap, control: pressed };
  });
  listen('mousedown');
  // A mouse counts its own clicks, and fingers do not everywhere. A click with no count comes from a key.
  listen('click', ({ detail }) => (isStray &&= detail > (last?.tap.pointerType === 'mouse' ? 1 : 0)));
}
