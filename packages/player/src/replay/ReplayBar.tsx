import { Gamepad2, Pause, Play, StepBack, StepForward } from 'lucide-react';
import { useStore } from 'zustand';
import { Button } from '@critical-mass/ui/Button.tsx';
import { useWords } from '../surroundings.ts';
import type { Playback, Player } from '../player.ts';
import { usePlayback } from './usePlayback.ts';

const SPEEDS = [0.5, 1, 2, 4];

/** Takes the place of the pad while a replay is watched. */
export default function ReplayBar({
  player,
  playback: { isRunning, speed, isSealed },
}: {
  player: Player;
  playback: Playback;
}) {
  const { play } = useWords();
  const { now, undone } = useStore(player.store, (state) => state.session);
  usePlayback(player);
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
        onClick={() => player.togglePlayback()}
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
      {!isSealed && (
        <Button
          icon={Gamepad2}
          className="take-over"
          label={play.takeOver}
          disabled={now.game.status !== 'playing'}
          onClick={() => player.takeOver()}
        />
      )}
    </div>
  );
}
