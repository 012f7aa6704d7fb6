import type { CellLook } from '../../kit/CellGrid.tsx';
import { useWording } from '../../kit/wording.ts';
import { shipName } from './describe.ts';
import { KINDS, LENGTHS, nameOf, shipAt } from './fleet.ts';
import { Sea, type ShownShip } from './Sea.tsx';
import { ShipIcon } from './ShipArt.tsx';
import type { Waters } from './waters.ts';
import { battleshipWords } from './words.ts';

interface Props {
  side: 'own' | 'enemy';
  waters: Waters;
  isOver: boolean;
  onPress: (cell: number) => void;
}

/** One side's board in battle, and the list of its ships. */
export function Side({ side, waters: { fleet, chart, shots }, isOver, onPress }: Props) {
  const words = useWording(battleshipWords);
  const isOwn = side === 'own';
  const shown = fleet.filter(({ kind }) => isOwn || isOver || !chart.afloat.includes(kind));
  const ships = shown.map((ship): ShownShip => {
    if (!chart.afloat.includes(ship.kind)) return { ship, state: 'sunk' };
    return { ship, state: isOwn ? 'afloat' : 'revealed' };
  });

  function look(cell: number): CellLook {
    const mark = chart.marks[cell] ?? 'unknown';
    const ship = shipAt(shown, cell);
    const isTarget = mark === 'unknown' && !isOwn && !isOver;
    return {
      label: [nameOf(cell), ship && shipName(words, ship.kind), words.marks[mark]].filter(Boolean).join(', '),
      className: `fleet-${isTarget ? 'open' : mark} ${cell === shots.at(-1)?.cell ? 'fleet-latest' : ''}`,
    };
  }

  return (
    <div className={`fleet-side fleet-${side}`}>
      <h2 className="plate">{words[side]}</h2>
      <Sea label={words[side]} focusKey={isOwn ? undefined : 0} {...{ ships, look, onPress }} />
      <ul className="plain-list fleet-roster">
        {KINDS.map((kind) => {
          const isAfloat = chart.afloat.includes(kind);
          const name = `${words.ships[kind]}, ${words.squares(LENGTHS[kind])}, ${isAfloat ? words.afloat : words.marks.sunk}`;
          return (
            <li key={kind} className={isAfloat ? undefined : 'fleet-lost'} title={name}>
              <ShipIcon kind={kind} />
              <span aria-hidden>{LENGTHS[kind]}</span>
              <span className="spoken">{name}</span>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
