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
};
