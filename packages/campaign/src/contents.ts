import badCompany from '../rooms/bad-company.json';
import bulkhead from '../rooms/bulkhead.json';
import checkpoints from '../rooms/checkpoints.json';
import dominoes from '../rooms/dominoes.json';
import farOut from '../rooms/far-out.json';
import finalWhistle from '../rooms/final-whistle.json';
import fuseWire from '../rooms/fuse-wire.json';
import hotSnack from '../rooms/hot-snack.json';
import knockThrough from '../rooms/knock-through.json';
import lastDonut from '../rooms/last-donut.json';
import longFuse from '../rooms/long-fuse.json';
import makeover from '../rooms/makeover.json';
import oneForTheRoad from '../rooms/one-for-the-road.json';
import recycling from '../rooms/recycling.json';
import redHerring from '../rooms/red-herring.json';
import rightOfWay from '../rooms/right-of-way.json';
import rushHour from '../rooms/rush-hour.json';
import slowBurn from '../rooms/slow-burn.json';
import specialDelivery from '../rooms/special-delivery.json';
import stockroom from '../rooms/stockroom.json';
import takeCover from '../rooms/take-cover.json';
import takeItBack from '../rooms/take-it-back.json';
import threeRings from '../rooms/three-rings.json';
import twins from '../rooms/twins.json';
import twoBirds from '../rooms/two-birds.json';
import twoOfAKind from '../rooms/two-of-a-kind.json';
import vanishingAct from '../rooms/vanishing-act.json';

interface ChapterFiles {
  readonly id: string;
  readonly title: string;
  /** Level files by room id, in playing order. Saved progress relies on the ids. */
  readonly files: Readonly<Record<string, unknown>>;
}

export const CONTENTS: readonly ChapterFiles[] = [
  {
    id: 'first-shift',
    title: 'First shift',
    files: {
      'two-of-a-kind': twoOfAKind,
      'special-delivery': specialDelivery,
      'take-cover': takeCover,
      stockroom,
      'one-for-the-road': oneForTheRoad,
    },
  },
  {
    id: 'other-planets',
    title: 'Other planets',
    files: {
      'three-rings': threeRings,
      'red-herring': redHerring,
      'bad-company': badCompany,
      'vanishing-act': vanishingAct,
      'right-of-way': rightOfWay,
    },
  },
  {
    id: 'snack-break',
    title: 'Snack break',
    files: { 'hot-snack': hotSnack, 'two-birds': twoBirds, 'take-it-back': takeItBack, makeover, twins },
  },
  {
    id: 'demolition',
    title: 'Demolition',
    files: { 'knock-through': knockThrough, 'fuse-wire': fuseWire, dominoes, recycling },
  },
  {
    id: 'overtime',
    title: 'Overtime',
    files: { 'last-donut': lastDonut, 'rush-hour': rushHour, 'slow-burn': slowBurn, 'far-out': farOut },
  },
  {
    id: 'ten-minutes',
    title: 'Ten minutes',
    files: { checkpoints, bulkhead, 'long-fuse': longFuse, 'final-whistle': finalWhistle },
  },
];
