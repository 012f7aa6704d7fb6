import { parseMoves, readLevel } from '@critical-mass/level';

function demo(drawing: string, moves: string, isSlow = false) {
  const inside = drawing.split('|');
  const wall = '#'.repeat(inside[0]?.length ?? 0);
  const { level } = readLevel({ rows: [wall, ...inside, wall], ...(isSlow && { rules: { stepTime: 4 } }) });
  const parsed = parseMoves(moves);
  if (!level || !parsed.ok) throw new Error(`The demonstration ${drawing} is not valid.`);
  return { level, commands: parsed.commands };
}

/** One small room for each reaction. In those with donuts Homer walks slowly, so that the wait is short. */
export const demos = () => ({
  push: demo('#.......#|D.@$....#|#....M..#', 'rrdr'),
  criticalMass: demo('#.......#|DJ..J.@.#|#.......#', '3l3rlr6l'),
  saturn: demo('#S......#|DS.S.@..#|#.......#', '2l3rlr6l'),
  annihilation: demo('#.......#|D.S..J@.#|#.......#', 'll'),
  donut: demo('#..$....#|D.$.@...#|#..$....#', 'lx3rlr', true),
  chain: demo('#....$..#|D..@OOO$#|#.......#', 'xlulrl', true),
  turning: demo('#.......#|D.S.@...#|#.......#', 'lx3rlr', true),
  beer: demo('#.......#|D.@.B...#|#.......#', '4r'),
});

export type Demo = ReturnType<typeof demo>;
