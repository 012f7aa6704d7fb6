import { common } from '@critical-mass/words/en';

export const app = {
  ...common.app,
  name: 'Critical Mass',
  home: 'Home',
  crashedWhy: 'Part of the app failed, or could not be loaded. Your saved rooms are safe.',
  downloadDraft: 'Download my draft',
  undo: 'Undo',
  redo: 'Redo',
  untitled: 'Untitled room',
  untitledPack: 'Untitled pack',
  homer: 'Homer',
  floor: 'Floor',
  dateTime: (time: number) =>
    new Date(time).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' }),
};

export const home = {
  headline: 'Ten minutes to blow the door.',
  story:
    'It is four o’clock at the plant and Homer’s door has jammed. Push fissile planets together, mind the donuts, and get him out before the match starts.',
  play: 'Play',
  design: 'Design a room',
  campaign: 'Campaign',
  continue: (title: string) => `Continue: ${title}`,
  games: {
    title: 'Games in progress',
    showAll: (count: number) => `Show all ${count}`,
    showFewer: 'Show fewer',
    remove: (title: string) => `Remove the game: ${title}`,
    removed: 'Removed',
    alone: 'Open the room on its own',
    unknown: 'Unknown room',
    looking: 'Looking for it…',
    openAgain: 'Open its link again to continue.',
  },
  standardRoom: 'Standard room',
  breakRoom: 'Break room',
  lines: {
    guide: 'Every reaction, shown in a small room.',
    daily: 'A new room each day, the same for everyone.',
    random: 'Easy, medium or hard, and always escapable.',
    play: 'Twenty by twenty, with every kind of piece.',
    rooms: 'Your designs, packs and backups.',
    fame: 'Your best escapes, ready to watch.',
  },
};

export const settings = {
  ...common.settings,
  hasForecast: 'Blast forecast',
  forecastHint: 'Marks the cells that will be hit, and any next move that would kill Homer.',
  warnsOfLoss: 'Tell me when a room can no longer be won',
};
