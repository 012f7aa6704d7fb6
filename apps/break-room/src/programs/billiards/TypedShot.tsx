import { Button } from '@critical-mass/ui/Button.tsx';
import type { Vector } from '../../discs/shapes.ts';
import { NumberInput } from '../../kit/NumberInput.tsx';
import { useWording } from '../../kit/wording.ts';
import type { Picture } from './draw.ts';
import { FULL_SPEED, isPlayable, speedOf } from './game.ts';
import { POCKETS } from './table.ts';
import { billiardsWords } from './words.ts';

interface Props {
  picture: Picture;
  onAim: (shot: Vector) => void;
  onShoot: (shot: Vector) => void;
}

/** To one decimal place, and never minus zero. */
const tidy = (value: number) => Math.round(value * 10) / 10 + 0;

/** The shot as two numbers, and the positions to work them out from. */
export function TypedShot({ picture: { game, orientation, shot }, onAim, onShoot }: Props) {
  const words = useWording(billiardsWords);
  const { x, y } = orientation.toScreen(shot);
  const shown = { x: tidy(x), y: tidy(y) };
  function placeOf(point: Vector) {
    const offset = orientation.toScreen({ x: point.x - game.cueBall.x, y: point.y - game.cueBall.y });
    return words.place(tidy(offset.x), tidy(offset.y));
  }
  return (
    <form
      className="stack billiards-typed"
      onSubmit={(event) => {
        event.preventDefault();
        // A field that is marked wrong still stands for its earlier number, which the player does not mean.
        const wrong = event.currentTarget.querySelector<HTMLElement>('[aria-invalid]');
        if (wrong) wrong.focus();
        else onShoot(shot);
      }}
    >
      <div className="pair">
        {(['x', 'y'] as const).map((axis) => (
          <NumberInput
            key={axis}
            label={words.components[axis]}
            value={shown[axis]}
            min={-FULL_SPEED}
            max={FULL_SPEED}
            onChange={(value) => onAim(orientation.toTable({ ...shown, [axis]: value }))}
          />
        ))}
      </div>
      <p className={isPlayable(shot) ? 'soft' : 'soft bad'}>
        {(isPlayable(shot) ? words.speed : words.unplayable)(speedOf(shot))}
      </p>
      <Button type="submit" label={words.shootTyped} aria-disabled={!game.isReady || !isPlayable(shot)} />
      <details className="soft">
        <summary>{words.positions}</summary>
        <ul className="plain-list">
          {game.targets.map((ball) => (
            <li key={ball.number}>
              {words.ball(ball.number)}: {placeOf(ball)}
            </li>
          ))}
          {POCKETS.map((pocket, index) => (
            <li key={index}>
              {words.pocket(orientation.toScreen(pocket))}: {placeOf(pocket)}
            </li>
          ))}
        </ul>
      </details>
    </form>
  );
}
