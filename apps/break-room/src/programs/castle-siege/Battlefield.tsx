import { useTheme } from '@critical-mass/ui/theme.ts';
import { useMemo, type PointerEvent } from 'react';
import { Canvas, pointOf } from '../../kit/Canvas.tsx';
import { useWording } from '../../kit/wording.ts';
import { ARROW_SCALE, drawAction } from './draw.ts';
import { HEIGHT, WIDTH } from './field.ts';
import { CANNON, possibleAim, radians, type Aim } from './flight.ts';
import type { Replay } from './replay.ts';
import { paintCastle, paintLand, PICTURE_HEIGHT } from './scenery.ts';
import { outcomeOf, type Siege } from './siege.ts';
import { siegeWords } from './words.ts';

interface Props {
  siege: Siege;
  replay: Replay | null;
  aim: Aim;
  onAim: (aim: Aim) => void;
  onKey: (event: KeyboardEvent) => void;
}

export function Battlefield({ siege, replay, aim, onAim, onKey }: Props) {
  const words = useWording(siegeWords);
  const theme = useTheme();
  const land = useMemo(() => paintLand(siege.seed, theme), [siege.seed, theme]);
  const castle = useMemo(() => paintCastle(siege.castle), [siege.castle]);
  const isOver = outcomeOf(siege) !== null;

  function drag(event: PointerEvent) {
    if (isOver || !event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const { x, y } = pointOf(event, WIDTH);
    const [across, up] = [x - CANNON.x, HEIGHT - y - CANNON.y];
    onAim(
      possibleAim({
        angle: Math.atan2(up, across) / radians(1),
        speed: Math.hypot(across, up) / ARROW_SCALE,
      }),
    );
  }

  return (
    <Canvas
      className="siege-field"
      width={WIDTH}
      height={PICTURE_HEIGHT}
      label={words.field}
      draw={(context, scene) => {
        context.imageSmoothingEnabled = false;
        context.drawImage(land, 0, 0);
        context.drawImage(castle, 0, 0);
        drawAction(context, scene, { aim, isOver, shots: siege.shots, replay });
      }}
      onKeyDown={({ nativeEvent }) => onKey(nativeEvent)}
      onPointerDown={(event) => {
        if (event.button !== 0 || !event.isPrimary) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        drag(event);
      }}
      onPointerMove={drag}
    />
  );
}
