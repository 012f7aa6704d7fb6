import { pluralFor } from '@critical-mass/words';

const plural = pluralFor('en');

export const library = {
  title: 'My rooms',
  newRoom: 'New room',
  whereRoomsLive:
    'Your rooms are kept in this browser only. Clearing its site data erases them, so keep a backup.',
  notStoring: 'This browser is not saving: its storage is full or blocked. Back up before you close the tab.',
  saveStates: { new: '', saving: 'Saving…', saved: 'Saved', failed: 'Not saved: download' },
  keepSafe: 'Keep it safe',
  changeNotSaved: 'This change is not saved yet.',
  cannotUndo: 'This cannot be undone: it has been deleted for good.',
  keptBoth:
    'This was also changed in another tab. Both versions are kept in My rooms; you are editing your own.',
  download: 'Download',
  notHere: 'Not in this browser',
  notHereWhy: 'This address names something kept in its author’s browser. To send it to someone, use Share.',
  search: 'Search',
  roomCount: (count: number) => plural(count, { one: 'room', other: 'rooms' }),
  empty: 'Rooms that you design or open for editing appear here.',
  noMatch: 'No rooms to show.',
  showMore: 'Show more',
  rename: 'Rename',
  duplicate: 'Duplicate',
  copyOf: (title: string) => `${title} (copy)`,
  delete: 'Delete',
  deleted: (title: string) => `Deleted “${title}”.`,
  bin: (count: number) => `Deleted (${count})`,
  textCalled: (title: string) => `Text: ${title}`,
  isDeleted: 'This room is deleted. Changing it brings it back.',
  packIsDeleted: 'This pack is deleted. Changing it brings it back.',
  fullPack: (most: number) => `The pack is full: it holds up to ${most.toLocaleString('en')} rooms.`,
  overfullPack: (most: number) =>
    `A pack holds up to ${most.toLocaleString('en')} rooms. Take some out to play or share it.`,
  tookOut: (title: string) => `Took “${title}” out of the pack.`,
  hasErrors: 'Has errors',
  mendPack: 'Mend the rooms that have errors first.',
  bringBack: 'Bring back',
  destroy: 'Delete for good',
  reallyDestroy: 'Sure? Press again',
  unreadable: (count: number) =>
    `${plural(count, { one: 'stored record', other: 'stored records' })} cannot be read: damaged, or from a newer version. Nothing was deleted.`,
  packs: 'Packs',
  newPack: 'New pack',
  emptyPack: 'A pack is a series of rooms that travels in one link. Add some of yours.',
  addRooms: 'Add rooms',
  dragToOrder: 'Drag to reorder',
  earlier: 'Move earlier',
  later: 'Move later',
  takeOut: 'Take out of the pack',
  position: (number: number) => `Position ${number}.`,
};

export const share = {
  title: 'Share',
  link: 'Link',
  copyLink: 'Copy link',
  linkCopied: 'Link copied.',
  copyByHand: 'The browser would not copy. Select the text and copy it yourself.',
  qrCode: 'QR code',
  tooLongForQr: 'This link is too long for a QR code.',
  sheet: 'Send…',
  longLink: (length: number, limit: number) =>
    `This link has ${length.toLocaleString('en')} characters, and Discord allows ${limit.toLocaleString('en')}. Send the JSON file instead.`,
  localOnly:
    'This link opens only on this computer. A friend can paste it into their own copy of Critical Mass, or you can set a public address.',
  publicAddress: 'Public address',
  publicAddressHint: 'Where a copy of Critical Mass is published. Links will point there.',
  badAddress: 'This is not an http or https address.',
  hasErrors: 'A link would not open until these errors are mended. The file keeps your draft as it is.',
  otherWays: 'Other ways',
  file: 'JSON file',
  rows: 'Text rows',
  rowsCopied: 'Rows copied.',
  rowsWithoutRules:
    'Rows copied, but without this room’s own rules and kinds. The link and the file have them.',
  picture: 'PNG picture',
  noPicture: 'The browser would not make the picture.',
};
