import { useEffect, useRef, type ComponentProps } from 'react';
import { Button } from '@critical-mass/ui/Button.tsx';
import { useWindowEvent } from '@critical-mass/ui/useWindowEvent.ts';
import { REPEAT } from './controls.ts';

/** Acts as soon as it is pressed, and again and again while it is held. */
export function HoldButton({
  onPress,
  ...rest
}: { onPress: (isRepeat: boolean) => void } & ComponentProps<typeof Button>) {
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const release = () => clearTimeout(timer.current);
  useWindowEvent('blur', release);
  useEffect(() => () => clearTimeout(timer.current), []);
  function hold(isRepeat: boolean) {
    release();
    timer.current = setTimeout(() => hold(true), isRepeat ? REPEAT.everyMs : REPEAT.afterMs);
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
