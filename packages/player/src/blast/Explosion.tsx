import type { GameEvent, Kind, Size } from '@critical-mass/core';
import { useEffect, useRef } from 'react';
import { beatsOf, blastsIn, startOf } from './beats.ts';
import './blast.css';
import { Debris } from './Debris.tsx';
import { Fire } from './Fire.tsx';
import { Later } from './Later.tsx';
import { cellsReached, depthsOf } from './reach.ts';
import { shake } from './shake.ts';
import { Sheet } from './Sheet.tsx';

const MOST_SHATTERED = 3;
/** Each piece breaks a frame after the last, so that no one frame makes them all. */
const DEBRIS_LAG_MS = 22;

interface Props {
  room: Size;
  events: readonly GameEvent[];
}

/** The blasts of one move, beat by beat, with their debris and a shake. */
export function Explosion({ room, events, kinds }: Props & { kinds: readonly Kind[] }) {
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => shake(ref.current?.closest('.board'), events), [events]);
  const { lastBeat, beatOf } = beatsOf(events);
  // The door is what the player has been working for, so it is never left out.
  const shattered = events
    .filter((event) => event.type === 'destroyed')
    .sort((a, b) => +(b.item.kind.id === 'door') - +(a.item.kind.id === 'door'))
    .slice(0, MOST_SHATTERED);
  return (
    <>
      <div ref={ref} className="explosion">
        {Array.from({ length: lastBeat + 1 }, (_, beat) => (
          <Later key={beat} ms={startOf(beat)}>
            <Fire {...{ room, events, beat }} />
          </Later>
        ))}
      </div>
      {shattered.map((broken, index) => (
        <Later key={broken.item.id} ms={startOf(beatOf(broken.by)) + (index + 1) * DEBRIS_LAG_MS}>
          <Debris broken={broken} by={broken.by} kinds={kinds} />
        </Later>
      ))}
    </>
  );
}

/** For reduced motion: the cells that were reached, lit for a moment with no flash and no movement. */
export function StillExplosion({ room, events }: Props) {
  return (
    <div className="explosion still">
      <Sheet cells={cellsReached(room, depthsOf(room, blastsIn(events)))} />
    </div>
  );
}
