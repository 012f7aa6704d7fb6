import { DIRECTIONS } from '@critical-mass/core';
import {
  ArrowDown,
  ArrowLeft,
  ArrowRight,
  ArrowUp,
  Donut,
  Footprints,
  Redo2,
  RotateCcw,
  Undo2,
  type LucideIcon,
} from 'lucide-react';
import { memo } from 'react';
import { useStore } from 'zustand';
import { hasDonuts } from '../has-donuts.ts';
import { useWords } from '../surroundings.ts';
import type { Player } from '../player.ts';
import type { Control, Press } from './controls.ts';
import { HoldButton } from './HoldButton.tsx';

const ARROWS = { up: ArrowUp, down: ArrowDown, left: ArrowLeft, right: ArrowRight };

export const Pad = memo(function Pad({ player, press }: { player: Player; press: Press }) {
  const { play } = useWords();
  const canUndo = useStore(player.store, ({ session }) => session.now.previous !== null);
  const canRedo = useStore(player.store, ({ session }) => session.undone !== null);
  const key = (control: Control, icon: LucideIcon, label: string, isEnabled = true) => (
    <HoldButton
      key={control}
      {...{ icon, label }}
      show={control === 'drop' || control === 'pace' ? 'label' : 'icon'}
      className={`pad-${control}`}
      style={{ gridArea: control }}
      aria-disabled={!isEnabled}
      onPress={(isRepeat) => press(control, isRepeat)}
    />
  );
  return (
    <div className="pad" role="group" aria-label={play.controls}>
      {DIRECTIONS.map((direction) => key(direction, ARROWS[direction], play.directions[direction]))}
      {hasDonuts(player.level) && key('drop', Donut, play.drop)}
      {key('pace', Footprints, play.pace)}
      {key('undo', Undo2, play.undo, canUndo)}
      {key('redo', Redo2, play.redo, canRedo)}
      {key('restart', RotateCcw, play.restart)}
    </div>
  );
});
