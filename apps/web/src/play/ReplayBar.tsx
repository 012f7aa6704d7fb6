import { Gamepad2, Pause, Play, StepBack, StepForward } from 'lucide-react';
import { useEffect } from 'react';
import { useStore } from 'zustand';
import { Button } from '../ui/Button.tsx';
import { useWords } from '../words/words.ts';
import type { Playback, Player } from './player.ts';

const SPEEDS = [0.5, 1, 2, 4];
const STEP_MS = 190;

/** Takes the place of the pad while a replay is watched. */
export function ReplayBar({
  player,
  playback: { isRunning, speed },
}: {
  player: Player;
  playback: Playback;
}) {
  const { play } = useWords();
  const { now, undone } = useStore(player.store, (state) => state.session);
  useEffect(() => {
    if (!isRunning) return undefined;
    // It lingers at the start, and wherever more happened than a step.
    const beats =
      now.cause === 'start' || now.events.some(({ type }) => type === 'exploded')
        ? 4
        : now.events.length > 1
          ? 1.6
          : 1;
    const timer = setTimeout(() => player.advance(), (STEP_MS * beats) / speed);
    return () => clearTimeout(timer);
  }, [player, isRunning, speed, now]);

  function toggle() {
    if (!undone) player.restart();
    player.setPlayback({ isRunning: !isRunning });
  }
  return (
    <div className="pad replay-bar" role="group" aria-label={play.replay}>
      <Button
        icon={StepBack}
        show="icon"
        label={play.stepBack}
        aria-disabled={!now.previous}
        onClick={() => player.undo()}
      />
      <Button
        icon={isRunning ? Pause : Play}
        show="icon"
        tone="primary"
        label={isRunning ? play.pause : play.resume}
        onClick={toggle}
      />
      <Button
        icon={StepForward}
        show="icon"
        label={play.stepForward}
        aria-disabled={!undone}
        onClick={() => player.redo()}
      />
      <select
        aria-label={play.speed}
        value={speed}
        onChange={({ target }) => player.setPlayback({ speed: Number(target.value) })}
      >
        {SPEEDS.map((each) => (
          <option key={each} value={each}>
            {each === 0.5 ? '½' : each}×
          </option>
        ))}
      </select>
      <Button
        icon={Gamepad2}
        className="take-over"
        label={play.takeOver}
        disabled={now.game.status !== 'playing'}
        onClick={() => player.takeOver()}
      />
    </div>
  );
}
