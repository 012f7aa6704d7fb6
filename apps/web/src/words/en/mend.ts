import { LIMITS, SIDE, type Guess } from '@critical-mass/level';
import { pluralFor } from '@critical-mass/words';

const plural = pluralFor('en');
const levels = (count: number) => plural(count, { one: 'level is', other: 'levels are' });

const PLAIN_GUESSES = {
  aligned: 'Indentation is dropped, so that all rows start in one column.',
  'value-left-out': 'This value is left out. If there is a standard one, it takes its place.',
  'room-left-out': 'This room cannot be read, and is left out.',
  unlisted: 'This has more problems than can be listed, and more of it may be left out.',
  'unreadable-letters': 'Characters that could not be read become �.',
  'room-cut': 'This room is incomplete. Any rows, rules, kinds or solution after the cut are missing.',
  'rest-missing': 'The text was cut short. Whatever came after its end is missing.',
  'maybe-altered': 'The link was altered on the way, so any part of this may differ from what was sent.',
  'goals-to-floor': 'Goal cells become floor. Walls, crates and the player stay where they are.',
  'outside-to-wall': 'The space outside the walls is filled with wall, to make a rectangle.',
  'no-door-yet': 'There is no door yet. Add one, and something to blow it open with.',
  'odd-board': 'This does not look like a whole Sokoban level. Compare it with the original.',
  'notes-left-out': 'Titles and authors are kept. Other notes are left out.',
};

function guess(each: Guess): string {
  switch (each.type) {
    case 'filled':
      return `The room becomes ${each.width} × ${each.height}: what is too short is filled with outer wall, on the right and below.`;
    case 'cropped':
      return `Everything past row or column ${SIDE.max} is cut off.`;
    case 'assumed':
      return each.key === 'touch'
        ? 'This kind has no "touch", and gets "block".'
        : `This kind is left without a "${each.key}".`;
    case 'too-large-left-out':
      return `${levels(each.count)} larger than ${SIDE.max} × ${SIDE.max}, and left out.`;
    case 'too-many-left-out':
      return `A pack holds ${LIMITS.levels.toLocaleString('en')} rooms, so ${levels(each.count)} left out at the end.`;
    default:
      return PLAIN_GUESSES[each.type];
  }
}

export const mend = {
  title: 'Mend your text',
  yourText: 'Your text',
  howTo: 'Correct the marked lines. Choose a problem to go to it.',
  editorCanHold: 'Correct these here, or in the editor: it can open all of this text as it is.',
  readable: 'The text can be read.',
  orAccept: 'Or take it as it is, with these changes:',
  beforeOpening: 'Before you open it:',
  changes: 'Changes',
  guess,
  open: 'Open in the editor',
  acceptAndOpen: 'Accept this and open',
  textStays: 'Your text is kept as you wrote it. You will find it under Open.',
  damage: {
    'link-cut-short':
      'The link was cut short, and this is only the part that arrived. Ask for the whole link if you can.',
    'link-damaged':
      'The link was altered on the way, and this is what could be read of it. Ask for it again if you can.',
  },
  download: 'Save as a file',
  isDeleted: 'This text is deleted. Changing it brings it back.',
  keptTexts: 'Texts you were mending',
  notHere: 'This text is not here',
  notHereWhy: 'It has been opened as rooms, or deleted for good, or it was being mended in another browser.',
  withoutReplay: 'Play it without the replay',
  openSokoban: 'Open its walls and crates',
  sokobanTooLarge: `It is too large to start from: a room is at most ${SIDE.max} × ${SIDE.max}.`,
};
