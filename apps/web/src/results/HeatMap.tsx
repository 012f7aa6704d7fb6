import { sizeOfRows } from '@critical-mass/core';
import type { Level } from '@critical-mass/level';
import { Board } from '@critical-mass/player/board/Board.tsx';
import { fitted } from '@critical-mass/player/board/camera.ts';
import { At } from '@critical-mass/player/board/marks.tsx';
import { Button } from '@critical-mass/ui/Button.tsx';
import { useViewport } from '@critical-mass/ui/useViewport.ts';
import { useRef, useState, type CSSProperties } from 'react';
import { useWords } from '../words/workshop.ts';
import { heatOf, HEATS, type Heat, type Judged } from './tally.ts';

const MOST_SPOKEN = 5;

/** Where on the room its players died, undid or gave up. */
export function HeatMap({ level, attempts }: { level: Level; attempts: readonly Judged[] }) {
  const { heat: words } = useWords().results;
  const ref = useRef<HTMLDivElement>(null);
  const viewport = useViewport(ref);
  const size = sizeOfRows(level.rows);
  const totalOf = (heat: Heat) => heatOf(heat, attempts).reduce((sum, { count }) => sum + count, 0);
  const [chosen, choose] = useState<Heat>();
  const shown = chosen ?? HEATS.find((heat) => totalOf(heat) > 0) ?? 'died';
  const spots = heatOf(shown, attempts);
  const most = spots[0]?.count ?? 1;
  return (
    <section className="card stack" aria-label={words.title}>
      <div className="cluster" role="group" aria-label={words.title}>
        {HEATS.map((heat) => (
          <Button
            key={heat}
            label={`${words[heat]} (${totalOf(heat)})`}
            aria-pressed={heat === shown}
            onClick={() => choose(heat)}
          />
        ))}
      </div>
      <div ref={ref} className="viewport heat-map" style={{ aspectRatio: `${size.width} / ${size.height}` }}>
        <Board picture={level} camera={fitted(size, viewport, 0)} viewport={viewport}>
          {spots.map(({ cell, count }) => (
            <At
              key={`${cell.x} ${cell.y}`}
              cell={cell}
              className="heat"
              style={{ '--share': count / most } as CSSProperties}
            >
              {count}
            </At>
          ))}
        </Board>
      </div>
      {/* The map has no rulers, so coordinates serve only those who cannot see it. */}
      <p className={spots.length > 0 ? 'spoken' : 'soft'} role="status">
        {spots.length > 0 ? words.mostOften(spots.slice(0, MOST_SPOKEN)) : words.nowhere}
      </p>
    </section>
  );
}
