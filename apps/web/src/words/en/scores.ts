import { pluralFor } from '@critical-mass/words';
import { common } from '@critical-mass/words/en';

const plural = pluralFor('en');

export const scores = {
  ...common.scores,
  par: 'Par',
  hinted: 'With hints',
  whyHinted: 'The bulb marks a run with help from a hint or a replay. Play again for a run without it.',
  unsaved: 'Not saved',
  stars: (count: number) => `${count} of 3 stars`,
  shareRun: 'Share this run',
  escapedRooms: 'Rooms escaped',
  progress: (done: number, all: number, stars: number) =>
    `${done} of ${plural(all, { one: 'room', other: 'rooms' })} escaped · ${stars} of ${all * 3} stars`,
  revised: 'Revised',
  theEnd: 'The end',
  begin: 'Start',
  carryOn: 'Continue',
};
