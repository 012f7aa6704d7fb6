import { sameCell, type Cell, type Game, type Size } from '@critical-mass/core';
import { useState } from 'react';
import { fitted, following, isInView, settled, type Camera } from '../board/camera.ts';

/** In pixels. A room is large if it fits only with cells smaller than `large`; below `tiny`, play begins close up. */
const CELL = { large: 24, tiny: 16, followed: 30 };

/** A closer look, and where Homer and the hint were when it was taken. */
interface Look {
  readonly camera: Camera;
  readonly homer: Cell;
  readonly hint: Cell | undefined;
}

/**
 * What is in view. A room opens whole. A closer look stays where it is put until Homer moves, and then follows him;
 * a new hint that it would hide shows the whole room.
 */
export function useFraming(
  { world, homer, time }: Game,
  viewport: Size,
  isCompact: boolean,
  hint: Cell | undefined,
) {
  const [chosen, choose] = useState<Look | 'whole'>();
  const whole = fitted(world, viewport, isCompact ? 0 : 6);
  const followed = following(world, viewport, CELL.followed, homer);
  const look =
    chosen ?? (whole.cell < CELL.tiny && time > 0 ? { camera: followed, homer, hint: undefined } : 'whole');
  let camera = whole;
  if (look !== 'whole' && look.camera.cell > whole.cell) {
    const near = sameCell(look.homer, homer)
      ? settled(look.camera, world, viewport)
      : following(world, viewport, look.camera.cell, homer);
    if (!hint || (look.hint && sameCell(hint, look.hint)) || isInView(near, hint, viewport)) camera = near;
  }
  const isWhole = camera === whole;
  const lookAt = (wanted: Camera) => choose({ camera: wanted, homer, hint });
  return {
    camera,
    isWhole,
    lookAt,
    /** Absent while there is nothing to gain by it. */
    toggle: !isWhole
      ? () => choose('whole')
      : whole.cell < (isCompact ? CELL.tiny : CELL.large) && viewport.width > 0
        ? () => lookAt(followed)
        : undefined,
  };
}
