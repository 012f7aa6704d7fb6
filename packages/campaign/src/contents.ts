import badCompany from '../rooms/bad-company.json';
import bulkhead from '../rooms/bulkhead.json';
import byProduct from '../rooms/by-product.json';
import checkpoints from '../rooms/checkpoints.json';
import clockingOff from '../rooms/clocking-off.json';
import closeShave from '../rooms/close-shave.json';
import dominoes from '../rooms/dominoes.json';
import earlyFinish from '../rooms/early-finish.json';
import extensionLead from '../rooms/extension-lead.json';
import farOut from '../rooms/far-out.json';
import finalWhistle from '../rooms/final-whistle.json';
import fireExit from '../rooms/fire-exit.json';
import fullInspection from '../rooms/full-inspection.json';
import fuseWire from '../rooms/fuse-wire.json';
import giveWay from '../rooms/give-way.json';
import holdingBay from '../rooms/holding-bay.json';
import hotSnack from '../rooms/hot-snack.json';
import knockOn from '../rooms/knock-on.json';
import knockThrough from '../rooms/knock-through.json';
import lastDonut from '../rooms/last-donut.json';
import longFuse from '../rooms/long-fuse.json';
import lostProperty from '../rooms/lost-property.json';
import makeover from '../rooms/makeover.json';
import missingLink from '../rooms/missing-link.json';
import oddOneOut from '../rooms/odd-one-out.json';
import oneForTheRoad from '../rooms/one-for-the-road.json';
import oneTooMany from '../rooms/one-too-many.json';
import openPlan from '../rooms/open-plan.json';
import passingPlace from '../rooms/passing-place.json';
import recycling from '../rooms/recycling.json';
import redHerring from '../rooms/red-herring.json';
import rightOfWay from '../rooms/right-of-way.json';
import ripples from '../rooms/ripples.json';
import rushHour from '../rooms/rush-hour.json';
import sealedBasement from '../rooms/sealed-basement.json';
import slowBurn from '../rooms/slow-burn.json';
import sortingOffice from '../rooms/sorting-office.json';
import specialDelivery from '../rooms/special-delivery.json';
import stockroom from '../rooms/stockroom.json';
import takeCover from '../rooms/take-cover.json';
import takeItBack from '../rooms/take-it-back.json';
import threeRings from '../rooms/three-rings.json';
import tollRoad from '../rooms/toll-road.json';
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
    id: 'loading-bay',
    title: 'Loading bay',
    files: {
      'one-too-many': oneTooMany,
      'holding-bay': holdingBay,
      'odd-one-out': oddOneOut,
      'by-product': byProduct,
      'extension-lead': extensionLead,
      'fire-exit': fireExit,
      'toll-road': tollRoad,
    },
  },
  {
    id: 'turbine-hall',
    title: 'Turbine hall',
    files: {
      'lost-property': lostProperty,
      'early-finish': earlyFinish,
      'open-plan': openPlan,
      'give-way': giveWay,
      'missing-link': missingLink,
      'passing-place': passingPlace,
      'close-shave': closeShave,
    },
  },
  {
    id: 'reactor-core',
    title: 'Reactor core',
    files: {
      'clocking-off': clockingOff,
      ripples,
      'sorting-office': sortingOffice,
      'sealed-basement': sealedBasement,
      'knock-on': knockOn,
      'full-inspection': fullInspection,
    },
  },
  {
    id: 'ten-minutes',
    title: 'Ten minutes',
    files: { checkpoints, bulkhead, 'long-fuse': longFuse, 'final-whistle': finalWhistle },
  },
];
