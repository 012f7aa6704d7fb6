import type { Blast, GameEvent, Kind, Placed } from '@critical-mass/core';
import { memo, type CSSProperties, type ReactNode } from 'react';
import { KindImage } from '../art/SpriteImage.tsx';
import { beatsOf, blastsIn, startOf } from '../blast/beats.ts';
import { Explosion, StillExplosion } from '../blast/Explosion.tsx';
import { At } from '../board/marks.tsx';
import { useWords } from '../surroundings.ts';
import type { Burst } from './animator.ts';

/** Beyond this many in one move, more would add cost and nothing to see. */
const MOST_GHOSTS = 12;

/** A piece that is gone from the room, shown going. */
function ghostsOf(
  event: GameEvent,
  kinds: readonly Kind[],
  delayOf: (blast: Blast) => CSSProperties,
): ReactNode {
  const ghost = ({ cell, item }: Placed, className: string, style?: CSSProperties) => (
    <At key={item.id} cell={cell} className={`effect ${className}`} style={style}>
      <KindImage kind={item.kind} kinds={kinds} />
    </At>
  );
  switch (event.type) {
    case 'exploded':
      return ghost(event, 'swells', delayOf(event));
    case 'turned':
      return ghost(event, 'turns', delayOf(event.by));
    case 'annihilated':
      return event.pair.map((placed, index) => {
        const [{ x, y }, other] = [placed.cell, event.pair[1 - index]?.cell ?? placed.cell];
        return ghost(placed, 'vanishes', { '--dx': other.x - x, '--dy': other.y - y } as CSSProperties);
      });
    case 'consumed':
      return ghost(event, 'drunk');
    case 'collected':
      return ghost(event, 'pocketed');
    default:
      return null;
  }
}

/** What one move did, played once over the room. */
export const Effects = memo(function Effects({ burst, kinds }: { burst: Burst; kinds: readonly Kind[] }) {
  const { game: words } = useWords();
  const { game, previous, events } = burst.frame;
  const hasBlast = blastsIn(events).length > 0;
  if (burst.isStill) return hasBlast && <StillExplosion room={game.world} events={events} />;
  const { beatOf } = beatsOf(events);
  const delayOf = (blast: Blast) => ({ '--delay': `${startOf(beatOf(blast))}ms` }) as CSSProperties;
  const cost = game.time - (previous?.game.time ?? 0);
  return (
    <>
      {events
        .filter(({ type }) => type !== 'destroyed')
        .slice(0, MOST_GHOSTS)
        .map((event, index) => (
          <div key={index}>{ghostsOf(event, kinds, delayOf)}</div>
        ))}
      {hasBlast && <Explosion room={game.world} events={events} kinds={kinds} />}
      {cost > game.world.rules.stepTime && (
        <At cell={game.homer} className="effect cost">
          <span>+{words.seconds(cost)}</span>
        </At>
      )}
    </>
  );
});
