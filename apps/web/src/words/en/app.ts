import { common } from '@critical-mass/words/en';

export const app = {
  ...common.app,
  name: 'Critical Mass',
  home: 'Home',
  howToPlay: 'How to play',
  crashedWhy: 'Part of the app failed, or could not be loaded. Your saved rooms are safe.',
  downloadDraft: 'Download my draft',
  undo: 'Undo',
  redo: 'Redo',
  allRooms: 'All rooms',
  nextRoom: 'Next room',
  editCopy: 'Edit a copy',
  aboutRoom: 'About this room',
  playYourself: 'Play it yourself',
  openInApp: 'Open in Critical Mass',
  sendResults: 'Send my results',
  untitled: 'Untitled room',
  untitledPack: 'Untitled pack',
  homer: 'Homer',
  floor: 'Floor',
  dateTime: (time: number) =>
    new Date(time).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' }),
};

export const settings = {
  ...common.settings,
  hasForecast: 'Blast forecast',
  forecastHint: 'Marks the cells that will be hit, and any next move that would kill Homer.',
  warnsOfLoss: 'Tell me when a room can no longer be won',
};
