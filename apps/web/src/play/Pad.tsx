import { DIRECTIONS } from '@critical-mass/core';
import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Donut, Redo2, RotateCcw, Undo2 } from 'lucide-react';
import { useStore } from 'zustand';
import { Button } from '../ui/Button.tsx';
import { useWords } from '../words/words.ts';
import type { Player } from './player.ts';

const ARROWS = { up: ArrowUp, down: ArrowDown, left: ArrowLeft, right: ArrowRight };

export function Pad({ player }: { player: Player }) {
  const { play, app } = useWords();
  const canUndo = useStore(player.store, ({ session }) => session.now.previous !== null);
  const canRedo = useStore(player.store, ({ session }) => session.undone !== null);
  return (
    <div className="pad" role="group" aria-label={play.controls}>
      {DIRECTIONS.map((direction) => (
        <Button
          key={direction}
          icon={ARROWS[direction]}
          show="icon"
          label={play.directions[direction]}
          style={{ gridArea: direction }}
          onClick={() => player.play([direction])}
        />
      ))}
      <Button
        icon={Donut}
        label={play.drop}
        style={{ gridArea: 'drop' }}
        onClick={() => player.play(['drop'])}
      />
      <Button
        icon={Undo2}
        show="icon"
        label={app.undo}
        style={{ gridArea: 'undo' }}
        aria-disabled={!canUndo}
        onClick={() => player.undo()}
      />
      <Button
        icon={Redo2}
        show="icon"
        label={app.redo}
        style={{ gridArea: 'redo' }}
        aria-disabled={!canRedo}
        onClick={() => player.redo()}
      />
      <Button
        icon={RotateCcw}
        show="icon"
        label={play.restart}
        style={{ gridArea: 'restart' }}
        onClick={() => player.restart()}
      />
    </div>
  );
}
