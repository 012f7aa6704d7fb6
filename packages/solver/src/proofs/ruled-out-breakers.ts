import { breaks } from '@critical-mass/core';
import type { Board } from '../engine/board.ts';
import { VERB_BITS } from '../engine/traits.ts';

/** Whether every way for a shut door to go is ruled out. It asks only what may explode, and so holds under any rules. */
export function areBreakersRuledOut(board: Board): boolean {
  const { traits, cells, exits } = board.floor;
  if (exits.some((exit) => traits.plain[board.codeAt(exit)] !== traits.door)) return false;
  const present = new Set([traits.donut, ...cells.map((cell) => board.codeAt(cell))]);
  const forms = [...new Set([...present].flatMap((code) => traits.formsOf(code)))];
  const burning = new Set(board.litCells.map((cell) => board.codeAt(cell)));
  const mayExplode = (code: number) => {
    const mayLight = Boolean(traits.criticalMass[code]) && traits.allows(code, VERB_BITS.lit);
    const hasFuse = mayLight || burning.has(code) || traits.plain[code] === traits.donut;
    return (hasFuse || traits.chains[code] === 1) && traits.allows(code, VERB_BITS.exploded);
  };
  const strongest = Math.max(0, ...forms.filter(mayExplode).map((code) => traits.strength[code] ?? 0));
  return exits.every((exit) => {
    const door = board.codeAt(exit);
    const mayFall = traits.becomes[door] !== 0 || traits.allows(door, VERB_BITS.destroyed);
    const isHit = mayFall && breaks(strongest, traits.kinds[door]?.durability ?? null);
    return !isHit && !mayExplode(door) && !forms.some((code) => traits.annihilate(code, door));
  });
}
