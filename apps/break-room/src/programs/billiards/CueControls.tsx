import { Button } from '@critical-mass/ui/Button.tsx';
import { RotateCcw, RotateCw } from 'lucide-react';
import type { Vector } from '../../discs/shapes.ts';
import { useWording } from '../../kit/wording.ts';
import { angleOf, DEGREE, percentOf, pointedAt, shotAt } from './aim.ts';
import { FULL_SPEED, isPlayable, LEAST_SPEED } from './game.ts';
import { billiardsWords } from './words.ts';

const NUDGE = DEGREE / 4;

interface Props {
  shot: Vector;
  isReady: boolean;
  onAim: (shot: Vector) => void;
  onShoot: (shot: Vector) => void;
}

/** Fine aim, power and the shot itself, for a finger that is too blunt for them on the table. */
export function CueControls({ shot, isReady, onAim, onShoot }: Props) {
  const words = useWording(billiardsWords);
  const angle = angleOf(shot);
  return (
    <div className="cluster billiards-cue">
      <Button
        icon={RotateCcw}
        show="icon"
        label={words.turnLeft}
        onClick={() => onAim(pointedAt(shot, angle + NUDGE))}
      />
      <Button
        icon={RotateCw}
        show="icon"
        label={words.turnRight}
        onClick={() => onAim(pointedAt(shot, angle - NUDGE))}
      />
      <input
        type="range"
        className="grow"
        aria-label={words.power}
        min={(100 * LEAST_SPEED) / FULL_SPEED}
        max={100}
        value={percentOf(shot)}
        onChange={({ target }) => onAim(shotAt(angle, (target.valueAsNumber * FULL_SPEED) / 100))}
      />
      <Button
        tone="primary"
        label={words.shoot}
        aria-disabled={!isReady || !isPlayable(shot)}
        onClick={() => onShoot(shot)}
      />
    </div>
  );
}
