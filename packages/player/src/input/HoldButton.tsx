import { useEffect, useRef, type ComponentProps } from 'react';
import { Button } from '@critical-mass/ui/Button.tsx';
import { useWindowEvent } from '@critical-mass/ui/useWindowEvent.ts';
import { REPEAT } from './controls.ts';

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
    onPress(isRepeat);
    // On a slow phone a move can outlast the wait. So the wait starts at the next frame, and the repeat comes at the
    // frame after it, by when a finger that has lifted has been reported.
    const repeat = () => {
      if (held.current === press) hold(true);
    };
    requestAnimationFrame(() =>
      setTimeout(() => requestAnimationFrame(repeat), isRepeat ? REPEAT.everyMs : REPEAT.afterMs),
    );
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
