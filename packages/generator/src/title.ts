import type { Random } from '@critical-mass/random';

const OCCASIONS = [
  'Overtime',
  'Trouble',
  'Last orders',
  'A long shift',
  'Locked',
  'Four o’clock',
  'A loose end',
  'Heavy lifting',
  'A close call',
  'Stocktaking',
  'A short fuse',
  'A fire drill',
  'Loud noises',
  'A wrong turn',
  'Spring cleaning',
  'A surprise inspection',
];

const PLACES = [
  'turbine hall',
  'pump house',
  'cooling wing',
  'fuel store',
  'boiler room',
  'switch house',
  'archives',
  'canteen',
  'loading bay',
  'laboratory',
  'workshop',
  'valve gallery',
  'basement',
  'control block',
  'old reactor',
  'annex',
];

export function pickTitle(random: Random): string {
  return `${random.pick(OCCASIONS)} in the ${random.pick(PLACES)}`;
}
