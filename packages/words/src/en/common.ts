export const common = {
  app: {
    close: 'Close',
    dismiss: 'Dismiss',
    cancel: 'Cancel',
    tryAgain: 'Try again',
    crashed: 'Something went wrong',
    reload: 'Reload',
    date: (time: number) => new Date(time).toLocaleDateString('en-GB', { dateStyle: 'medium' }),
  },
  update: {
    updateReady: 'A new version is ready.',
    update: 'Update',
    closeOtherTabs: 'Close the other Critical Mass tabs first, so that nothing in them is interrupted.',
  },
  settings: {
    title: 'Settings',
    language: 'Language',
    theme: 'Theme',
    auto: 'Same as the browser',
    light: 'Light',
    dark: 'Dark',
    nameHint: 'Shown in this browser’s hall of fame.',
    hasSound: 'Sound',
    volume: 'Volume',
  },
  scores: {
    fame: 'Hall of fame',
    time: 'Time',
    score: 'Score',
    place: '#',
    name: 'Name',
    date: 'Date',
    nobody: 'Player',
    yourName: 'Your name',
  },
  storage: {
    title: 'Saving',
    topics: { rooms: 'rooms and packs', scores: 'scores', games: 'games in progress', settings: 'settings' },
    refused: (what: string) =>
      `This browser could not save your work (${what}): its storage is full or blocked. Keep this tab open, and it will keep trying.`,
    stillRefused: 'Storage is still full or blocked.',
    savedNow: 'Everything is saved now.',
    notPromised:
      'This browser has not agreed to keep your work for good, and may erase it after a week without a visit or when short of space.',
    backUp: 'Download a backup',
  },
};
