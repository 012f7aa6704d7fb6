import { pathToFileURL } from 'node:url';
import { button, TWO_OF_A_KIND } from './app.ts';
import { BY_CRATE, GUARDED, NO_DONUTS } from './guarded-room.ts';

export const GUARD = {
  title: 'The guard',
  rows: GUARDED.split('|'),
  ...NO_DONUTS,
  solution: BY_CRATE,
  idea: ['pushed@5,4'],
  hints: ['Mind the crate.'],
};

export const NIGHT_SHIFT = {
  title: 'Night </script><b>shift</b>',
  author: 'The plant',
  introduction: 'Two rooms stand between you and bed.',
  ending: 'Sleep well.',
  levels: [TWO_OF_A_KIND, GUARD],
};

/** Saves what a button downloads, and gives its path and address. */
export async function downloadBy(page, label, folder) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, label).click()]);
  const path = `${folder}/${download.suggestedFilename()}`;
  await download.saveAs(path);
  return { path, url: pathToFileURL(path).href };
}
