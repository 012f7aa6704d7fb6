import { commandsOf, seek } from '@critical-mass/core';
import { commandsIn, contentKey, followAttempt, readLevel } from '@critical-mass/level';
import { Player } from '@critical-mass/player/player.ts';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readDiary } from './diary.ts';
import { recordAttempts } from './record-attempts.ts';

const { level } = readLevel({ rows: ['#######', '#.....#', 'DJ.J@.#', '#.....#', '#######'] });
const ESCAPE = 'lrurlrdlllll';

function record(story) {
  localStorage.clear();
  let player = new Player(level);
  let stop = recordAttempts(player, player.store.getState());
  const deeds = {
    back: () => player.undo(),
    forth: () => player.redo(),
    again: () => player.restart(),
    hint: () => player.countHint(),
    rewind: () => player.travel((session) => seek(session, -session.now.depth)),
    reload() {
      stop();
      player = new Player(level, { session: player.session });
      stop = recordAttempts(player, player.store.getState());
    },
  };
  for (const deed of story) {
    if (deed in deeds) deeds[deed]();
    else for (const command of commandsIn(deed)) player.play([command]);
  }
  stop();
  return { player, attempts: readDiary(contentKey(level)).attempts };
}

test.each([
  ['', []],
  ['ur back hint again d', ['urzh!', 'd']],
  ['u reload r', ['ur']],
  ['ur rewind d', ['urzzd']],
  [`${ESCAPE} again u`, [ESCAPE, 'u']],
  [`${ESCAPE} back forth reload`, [ESCAPE]],
  ['u again back r', ['u!', 'ur']],
])('"%s" is written down as %j', (story, traces) => {
  expect(record(story.split(' ')).attempts.map(({ trace }) => trace)).toEqual(traces);
});

test('after a move, the last attempt leads to where the player stands', () => {
  const deeds = fc.constantFrom(
    'u',
    'd',
    'l',
    'r',
    'x',
    'back',
    'forth',
    'again',
    'hint',
    'rewind',
    'reload',
  );
  fc.assert(
    fc.property(fc.array(deeds, { maxLength: 14 }), (story) => {
      const before = record(story).player.session.now.depth;
      const { player, attempts } = record([...story, 'r']);
      fc.pre(player.session.now.depth > before);
      expect(followAttempt(level, attempts.at(-1)).commands).toEqual(commandsOf(player.session));
    }),
  );
});
