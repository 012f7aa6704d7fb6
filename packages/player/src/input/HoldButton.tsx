import { useEffect, useRef, type ComponentProps } from 'react';
import { Button } from '@critical-mass/ui/Button.tsx';
import { useWindowEvent } from '@critical-mass/ui/useWindowEvent.ts';
import { REPEAT } from './controls.ts';

const LATE_MS = 8;

/** Acts as soon as it is pressed, and again and again while it is held. */
export function HoldButton({
  onPress,
  ...rest
}: { onPress: (isRepeat: boolean) => void } & ComponentProps<typeof Button>) {
  /** Stands for the press that is being held. */
  const held = useRef<object | null>(null);
  const release = () => {
    held.current = null;
  };
  useWindowEvent('blur', release);
  useEffect(() => release, []);
  function hold(isRepeat: boolean): void {
    const press = (held.current = {});
    const wait = isRepeat ? REPEAT.everyMs : REPEAT.afterMs;
    const due = performance.now() + wait;
    const repeat = () => {
      if (held.current === press) hold(true);
    };
    // A late timer means a busy page, which may not have heard yet that the finger has lifted. By the next frame it has.
    setTimeout(() => (performance.now() > due + LATE_MS ? requestAnimationFrame(repeat) : repeat()), wait);
    onPress(isRepeat);
  }
  return (
    <Button
      {...rest}
      onPointerDown={({ button }) => {
        if (button === 0) hold(false);
      }}
      // Keeps the focus on the room, so that Space still drops a donut.
      onMouseDown={(event) => event.preventDefault()}
      onPointerUp={release}
      onPointerLeave={release}
      onPointerCancel={release}
      onContextMenu={(event) => event.preventDefault()}
      // A click with no count comes from a key or a screen reader, which sent no pointer event.
      onClick={({ detail }) => {
        if (detail === 0) onPress(false);
      }}
    />
  );
}
