export const open = {
  title: 'Open',
  chooseFile: 'Choose a file',
  dropHint:
    'A level, a pack, a text room or a backup. You can also drop a file, or paste, anywhere on the page.',
  paste: 'Paste a link, JSON or text rows',
  pasteHint: 'Spaces and line breaks inside a link do no harm.',
  openPasted: 'Open this',
  mend: 'Mend it in the editor',
  failed: 'This room cannot be opened',
  remote: 'A room on another site',
};
