import { Random } from '@critical-mass/random';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { dockOf, heldAt, press, take, turn } from './dock.ts';
import { cellsOf, columnOf, KINDS, nameOf, randomFleet, rowOf } from './fleet.ts';

const names = (ship) => cellsOf(ship).map(nameOf).join(' ');

function expectApart(fleet) {
  const cells = fleet.flatMap((ship) => cellsOf(ship).map((cell) => ({ ship, cell })));
  const touch = (a, b) => Math.abs(columnOf(a) - columnOf(b)) < 2 && Math.abs(rowOf(a) - rowOf(b)) < 2;
  expect(cells.filter((a) => cells.some((b) => a.ship !== b.ship && touch(a.cell, b.cell)))).toEqual([]);
}

it('deals whole fleets whose ships never touch', () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const fleet = randomFleet(new Random(seed));
      expect(fleet.map((ship) => cellsOf(ship).length)).toEqual([5, 4, 3, 3, 2]);
      expectApart(fleet);
    }),
  );
});

describe('placing', () => {
  const withCarrier = press(dockOf([]), 22);

  it('puts down the ship in hand and takes the next', () => {
    expect(withCarrier.fleet.map(names)).toEqual(['C3 D3 E3 F3 G3']);
    expect(withCarrier.held).toBe('battleship');
  });

  it('slides a ship back from the edge', () => {
    expect(names(heldAt(dockOf([]), 99))).toBe('F10 G10 H10 I10 J10');
    expect(names(heldAt(turn(dockOf([])), 99))).toBe('J6 J7 J8 J9 J10');
  });

  it.each([
    [20, 'overlaps'],
    [32, 'touches'],
  ])('refuses cell %i, where the ship %s another', (cell, reason) => {
    const refused = press(withCarrier, cell);
    expect(refused.news).toEqual({ refused: { reason, other: 'carrier' } });
    expect(refused.fleet).toEqual(withCarrier.fleet);
  });

  it('refuses a touch at a corner, and allows a gap of one cell', () => {
    expect(press(turn(withCarrier), 37).news.refused.reason).toBe('touches');
    expect(press(turn(withCarrier), 38).fleet).toHaveLength(2);
  });

  it('picks a ship up by the pressed cell, and turns it about that cell', () => {
    const lifted = press(withCarrier, 24);
    expect(lifted.fleet).toEqual([]);
    expect(press(lifted, 24).fleet).toEqual(withCarrier.fleet);
    expect(names(heldAt(turn(lifted), 24))).toBe('E1 E2 E3 E4 E5');
  });

  it('keeps the fleet legal whatever is pressed', () => {
    const actions = fc.oneof(
      fc.tuple(fc.constantFrom(press, press, turn), fc.nat(99)),
      fc.tuple(fc.constant(take), fc.constantFrom(...KINDS)),
    );
    fc.assert(
      fc.property(fc.array(actions, { minLength: 30, maxLength: 80 }), (steps) => {
        const { fleet, held } = steps.reduce((dock, [act, target]) => act(dock, target), dockOf([]));
        const kinds = fleet.map(({ kind }) => kind);
        expectApart(fleet);
        expect(new Set([...kinds, held]).size).toBe(kinds.length + 1);
        expect(held === undefined).toBe(kinds.length === KINDS.length);
      }),
    );
  });
});
