export const editor = {
  stage: 'Room',
  stageHelp: 'Drag pieces into the room.',
  open: 'Open',
  save: 'Save JSON',
  copyLink: 'Copy link',
  linkCopied: 'Link copied.',
  test: 'Test',
  backToEditor: 'Back to the editor',
};
