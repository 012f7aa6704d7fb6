import { readLevel } from '@critical-mass/level';
import { render, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { readReplay } from '@critical-mass/player/replay/read-replay.ts';
import ReplayNotice from '@critical-mass/player/replay/ReplayNotice.tsx';

const { level } = readLevel({ rows: ['#######', '#.....#', 'DJ.J@.#', '#.....#', '#######'] });

function noticeOf(moves) {
  render(<ReplayNotice level={level} replay={readReplay(moves)} />);
  return screen.queryByRole('alert')?.textContent;
}

test.each([
  ['lrq5l', /spoilt\. "q" is not a move.*position 3\) It stops there\.$/, 2],
  ['💥l', /spoilt\. .* is not a move.*position 1\)$/, 0],
  ['lr3?l', /spoilt.*position 4/, 2],
  ['lrurlrd5', /This count has no move after it.*position 8/, 7],
  ['l0r', /cannot be zero.*position 2/, 1],
  ['l999999r', /more than 100,000.*position 2/, 1],
  ['', /no moves/, 0],
  ['lrurl', /stops after move 5, with Homer still inside/, 5],
  ['uu', /Move 2 is skipped: The outer wall is in the way/, 2],
  ['lrurlrd6l', /the game is over before move 13/, 13],
])('the replay "%s" says what is wrong and where, and keeps the moves before it', (moves, words, count) => {
  expect(noticeOf(moves)).toMatch(words);
  expect(readReplay(moves).commands).toHaveLength(count);
});

test.each(['lrurlrd5l', 'lududu'])('the whole game %s needs no notice', (moves) => {
  expect(noticeOf(moves)).toBeUndefined();
});
