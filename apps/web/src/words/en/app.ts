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

export const open = {
  title: 'Open',
  chooseFile: 'Choose a file',
  dropHint:
    'A level, a pack, a text room or a backup. You can also drop a file, or paste, anywhere on the page.',
  paste: 'Paste a link, JSON or text rows',
  pasteHint: 'Spaces and line breaks inside a link do no harm.',
  openPasted: 'Open this',
  addedAsNew: 'Added to My rooms as new. Nothing was replaced.',
  mend: 'Mend it in the editor',
  unreadableFile: (name: string) => `The browser could not read “${name}”.`,
  failed: 'This room cannot be opened',
  remote: 'A room on another site',
  askToFetch: (host: string) =>
    `This link asks to download a room from ${host}. That site will see your network address, but gets no cookies.`,
  fetch: 'Download it',
  fetching: 'Downloading…',
  fetchFaults: {
    scheme: 'A room can be downloaded only from an http or https address with no password in it.',
    unreachable:
      'The file could not be read. The site may be down, or may not let other sites read its files (CORS). Download the file yourself and open it here.',
    missing: 'There is no file at that address. It may have been moved or deleted.',
    refused: 'The site refused to give the file. It may be private.',
    html: 'That address is a web page, not a level file. Use the address of the raw file.',
    'too-large': 'The file is larger than the limit of 8 MiB.',
    timeout: 'The site took too long to answer. Try again later.',
  },
};
