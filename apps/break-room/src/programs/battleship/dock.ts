import { clamp } from '@critical-mass/ui/clamp.ts';
import {
  cellsOf,
  columnOf,
  KINDS,
  LENGTHS,
  refusalOf,
  rowOf,
  shipAt,
  SIZE,
  type Fleet,
  type Kind,
  type Refusal,
  type Ship,
} from './fleet.ts';

/** A fleet that is being placed. */
export interface Dock {
  readonly fleet: Fleet;
  /** The ship in hand. There is one until the fleet is complete. */
  readonly held: Kind | undefined;
  readonly isDown: boolean;
  /** Which of the held ship's cells is under the pointer, from 0. */
  readonly grip: number;
  /** What the last action did. */
  readonly news?: { readonly placed: Ship } | { readonly refused: Refusal };
}

export const dockOf = (fleet: Fleet): Dock => ({
  fleet,
  held: KINDS.find((kind) => fleet.every((ship) => ship.kind !== kind)),
  isDown: false,
  grip: 0,
});

/** Where the ship in hand would go. At an edge it slides back onto the board. */
export function heldAt({ held, isDown, grip }: Dock, cell: number): Ship | undefined {
  if (!held) return undefined;
  const start = (along: number) => clamp(along - grip, 0, SIZE - LENGTHS[held]);
  const [x, y] = [columnOf(cell), rowOf(cell)];
  return { kind: held, isDown, x: isDown ? x : start(x), y: isDown ? start(y) : y };
}

/** Takes a ship in hand, from the board if it is there. */
export const take = ({ fleet, isDown }: Dock, kind: Kind, grip = 0): Dock => ({
  fleet: fleet.filter((ship) => ship.kind !== kind),
  held: kind,
  isDown: fleet.find((ship) => ship.kind === kind)?.isDown ?? isDown,
  grip,
});

/** Puts down the ship in hand, or picks up the one on the cell. */
export function press(dock: Dock, cell: number): Dock {
  const under = shipAt(dock.fleet, cell);
  if (under) return take(dock, under.kind, cellsOf(under).indexOf(cell));
  const ship = heldAt(dock, cell);
  if (!ship) return dock;
  const refused = refusalOf(dock.fleet, ship);
  if (refused) return { ...dock, news: { refused } };
  return { ...dockOf([...dock.fleet, ship]), isDown: dock.isDown, news: { placed: ship } };
}

/** Turns the ship in hand. An empty hand first picks up the ship on the cell. */
export function turn(dock: Dock, cell?: number): Dock {
  const holding = dock.held || cell === undefined ? dock : press(dock, cell);
  return holding.held ? { ...holding, isDown: !holding.isDown, news: undefined } : dock;
}
