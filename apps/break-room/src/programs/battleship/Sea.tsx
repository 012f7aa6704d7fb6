import type { ComponentProps } from 'react';
import { CellGrid } from '../../kit/CellGrid.tsx';
import { CELLS, letterOf, SIZE, type Ship } from './fleet.ts';
import { ShipArt, UNITS } from './ShipArt.tsx';

export interface ShownShip {
  readonly ship: Ship;
  readonly state: 'afloat' | 'sunk' | 'revealed' | 'fits' | 'refused';
}

interface Props extends Omit<ComponentProps<typeof CellGrid>, 'columns' | 'rows' | 'className'> {
  ships: readonly ShownShip[];
}

const LINES = CELLS.slice(0, SIZE);

const transformOf = ({ x, y, isDown }: Ship) =>
  `translate(${x * UNITS} ${y * UNITS}) rotate(${isDown ? 90 : 0} ${UNITS / 2} ${UNITS / 2})`;

/** A board with its letters and numbers. The ships lie under the cells, which are transparent. */
export function Sea({ ships, ...grid }: Props) {
  return (
    <div className="fleet-sea">
      <div className="fleet-letters" aria-hidden>
        {LINES.map((column) => (
          <span key={column}>{letterOf(column)}</span>
        ))}
      </div>
      <div className="fleet-numbers" aria-hidden>
        {LINES.map((row) => (
          <span key={row}>{row + 1}</span>
        ))}
      </div>
      <div className="fleet-water">
        <svg viewBox={`0 0 ${SIZE * UNITS} ${SIZE * UNITS}`} aria-hidden>
          <path
            className="fleet-rules"
            d={LINES.map((line) => `M${line * UNITS} 0v${SIZE * UNITS}M0 ${line * UNITS}h${SIZE * UNITS}`)
              .slice(1)
              .join('')}
          />
          {ships.map(({ ship, state }) => (
            <g key={ship.kind} className={`fleet-${state}`} transform={transformOf(ship)}>
              <ShipArt kind={ship.kind} />
            </g>
          ))}
        </svg>
        <CellGrid columns={SIZE} rows={SIZE} {...grid} />
      </div>
    </div>
  );
}
