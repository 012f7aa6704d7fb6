import { characterOf } from '@critical-mass/ui/keys.ts';
import { useRef, type KeyboardEvent, type PointerEvent } from 'react';
import { distance, type Vector } from '../../discs/shapes.ts';
import { Canvas, pointOf } from '../../kit/Canvas.tsx';
import { useWording } from '../../kit/wording.ts';
import { angleOf, bearing, DEGREE, nextBearing, pointedAt, shotAt } from './aim.ts';
import { draw, type Picture } from './draw.ts';
import { FULL_SPEED, speedOf } from './game.ts';
import { BALL_RADIUS } from './table.ts';
import { billiardsWords } from './words.ts';

/** A press this near the cue ball takes hold of the cue, and letting go this near calls the shot off. */
const GRIP = 2 * BALL_RADIUS;
/** The pull beyond that which gives full power. */
const FULL_PULL = 45;

interface Props {
  picture: Picture;
  onAim: (shot: Vector) => void;
  onShoot: (shot: Vector) => void;
}

/** The table, and the ways of playing on it with a pointer and with keys. */
export function Table({ picture, onAim, onShoot }: Props) {
  const words = useWording(billiardsWords);
  const { game, orientation, shot } = picture;
  const { width, height } = orientation;
  const drag = useRef<{ isPull: boolean; before: Vector }>(null);
  const angle = angleOf(shot);

  function placeOf(event: PointerEvent): Vector {
    const { x, y } = pointOf(event, width);
    return orientation.toTable({ x: x - width / 2, y: height / 2 - y });
  }

  function pulledTo(event: PointerEvent): Vector | undefined {
    const pull = distance(game.cueBall, placeOf(event)) - GRIP;
    return pull > 0 ? shotAt(angle, (FULL_SPEED * pull) / FULL_PULL) : undefined;
  }

  function onPointerDown(event: PointerEvent) {
    if (!game.isReady || !event.isPrimary || event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    drag.current = { isPull: !pulledTo(event), before: shot };
    onPointerMove(event);
  }

  function onPointerMove(event: PointerEvent) {
    if (!drag.current || !event.isPrimary || !game.isReady) return;
    if (drag.current.isPull) onAim(pulledTo(event) ?? drag.current.before);
    else onAim(pointedAt(shot, bearing(game.cueBall, placeOf(event))));
  }

  function onPointerUp(event: PointerEvent) {
    if (!event.isPrimary) return;
    const pulled = drag.current?.isPull && pulledTo(event);
    drag.current = null;
    if (pulled) onShoot(pulled);
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const turn = (degrees: number) => onAim(pointedAt(shot, angle + degrees * DEGREE));
    const push = (percent: number) => onAim(shotAt(angle, speedOf(shot) + (percent * FULL_SPEED) / 100));
    const shoot = () => event.repeat || onShoot(shot);
    const actions: Record<string, (() => unknown) | undefined> = {
      arrowleft: () => turn(event.shiftKey ? 0.1 : 1),
      arrowright: () => turn(event.shiftKey ? -0.1 : -1),
      pageup: () => turn(15),
      pagedown: () => turn(-15),
      arrowup: () => push(event.shiftKey ? 1 : 5),
      arrowdown: () => push(event.shiftKey ? -1 : -5),
      n: () => onAim(pointedAt(shot, nextBearing(game.cueBall, game.targets, angle))),
      enter: shoot,
      ' ': shoot,
    };
    const action = actions[characterOf(event)];
    if (action) event.preventDefault();
    if (game.isReady) action?.();
  }

  return (
    <Canvas
      className="billiards-table"
      label={words.table}
      draw={(pen, { pixel }) => draw(pen, picture, pixel)}
      onPointerCancel={() => (drag.current = null)}
      {...{ width, height, onPointerDown, onPointerMove, onPointerUp, onKeyDown }}
    />
  );
}
