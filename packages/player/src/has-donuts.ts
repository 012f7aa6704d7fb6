import type { Level } from '@critical-mass/level';

/** Whether Homer can ever hold a donut. Where he cannot, no control for them is shown or named. */
export function hasDonuts({ rules, rows, kinds }: Level): boolean {
  return (
    rules.donuts > 0 ||
    kinds.some(
      ({ id, glyph, becomes }) =>
        becomes === 'donut' || (id === 'donut' && rows.some((row) => row.includes(glyph))),
    )
  );
}
