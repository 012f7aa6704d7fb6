import type { Blast, Cell, GameEvent, Kind } from '@critical-mass/core';
import { memo, type CSSProperties, type ReactNode } from 'react';
import { KindImage } from '../art/SpriteImage.tsx';
import { At } from '../board/marks.tsx';
import { useWords } from '../surroundings.ts';
import type { Burst } from './animator.ts';

const WAVE_MS = 110;
const LAST_WAVE = 8;
/** Beyond this many in one move, more would add cost and nothing to see. */
const MOST_EFFECTS = 60;

const delayOf = ({ wave }: Blast) =>
  ({ '--delay': `${70 + Math.min(wave, LAST_WAVE) * WAVE_MS}ms` }) as CSSProperties;

const ghost = (key: string, cell: Cell, kind: Kind, className: string, style?: CSSProperties) => (
  <At key={key} cell={cell} className={`effect ${className}`} style={style}>
    <KindImage kind={kind} />
  </At>
);

function effectsOf(event: GameEvent): ReactNode[] {
  switch (event.type) {
    case 'exploded': {
      const style = { ...delayOf(event), '--reach': Math.min(event.strength, 12) * 2 + 1 } as CSSProperties;
      return [
        ghost('item', event.cell, event.item.kind, 'swells', style),
        <At key="fire" cell={event.cell} className="effect fireball" style={style}>
          <i />
        </At>,
      ];
    }
    case 'destroyed':
      return [ghost('item', event.cell, event.item.kind, 'shatters', delayOf(event.by))];
    case 'turned':
      return [ghost('item', event.cell, event.item.kind, 'turns', delayOf(event.by))];
    case 'annihilated':
      return event.pair.map(({ cell, item }, index) => {
        const other = event.pair[1 - index]?.cell ?? cell;
        const style = { '--dx': other.x - cell.x, '--dy': other.y - cell.y } as CSSProperties;
        return ghost(String(index), cell, item.kind, 'vanishes', style);
      });
    case 'consumed':
      return [ghost('item', event.cell, event.item.kind, 'drunk')];
    case 'collected':
      return [ghost('item', event.cell, event.item.kind, 'pocketed')];
    default:
      return [];
  }
}

/** What one move did, played once over the room. */
export const Effects = memo(function Effects({ burst: { events, frame } }: { burst: Burst }) {
  const { game: words } = useWords();
  const { game, previous } = frame;
  const cost = game.time - (previous?.game.time ?? 0);
  return (
    <>
      {events.slice(0, MOST_EFFECTS).map((event, index) => (
        <div key={index}>{effectsOf(event)}</div>
      ))}
      {cost > game.world.rules.stepTime && (
        <At cell={game.homer} className="effect cost">
          <span>+{words.seconds(cost)}</span>
        </At>
      )}
    </>
  );
});
