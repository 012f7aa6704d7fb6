import type { Size } from '@critical-mass/core';
import { on } from 'node:events';
import { emitKeypressEvents, type Key } from 'node:readline';
import picocolors from 'picocolors';
import type { Host } from '../host.ts';
import { print } from '../output.ts';
import { positionLines, verdict } from './describe.ts';
import { intentOf } from './keys.ts';
import { gameScreen, helpScreens } from './layout.ts';
import type { Action, Playthrough } from './playthrough.ts';
import { withScreen, type Screen } from './terminal.ts';

const COUNT = /^[1-9]\d{0,3}$/;

/** The full-screen game. It leaves the last position behind in the scrollback. */
export async function playByKeys(playthrough: Playthrough, host: Host): Promise<void> {
  await withScreen(host, (screen) => takeKeys(playthrough, screen, host));
  print(host.stdout, [playthrough.heading, ...positionLines(playthrough.now.game), verdict(playthrough.now)]);
}

async function takeKeys(playthrough: Playthrough, screen: Screen, host: Host): Promise<void> {
  const { stdin, stdout, env } = host;
  const colours = picocolors.createColors(!env.NO_COLOR);
  // A terminal that does not know its size reports zero.
  const size = (): Size => ({ width: stdout.columns || 80, height: stdout.rows || 24 });
  const helpAt = (page: number | null) =>
    page === null ? undefined : helpScreens(playthrough, size(), colours)[page];
  let helpPage: number | null = null;
  let message = '';
  let count = '';
  const draw = () =>
    screen.draw(helpAt(helpPage) ?? gameScreen(playthrough, count || message, size(), colours));

  emitKeypressEvents(stdin);
  const presses = on(stdin, 'keypress', { close: ['end'] }) as AsyncIterable<[unknown, Key]>;
  stdout.on('resize', draw);
  try {
    draw();
    for await (const [, key] of presses) {
      const intent = intentOf(key);
      const longerCount = count + (key.sequence ?? '');
      const times = Number(count || 1);
      count = '';
      message = '';
      if (intent === 'quit') return;
      if (helpPage !== null) helpPage = helpAt(helpPage + 1) ? helpPage + 1 : null;
      else if (COUNT.test(longerCount)) count = longerCount;
      else if (intent === 'help') helpPage = 0;
      else if (intent === 'continue') {
        if (playthrough.hasEscaped && playthrough.isLastLevel) return;
        if (playthrough.hasEscaped) playthrough.nextLevel();
      } else if (intent) message = repeat(playthrough, intent, times);
      draw();
    }
  } finally {
    stdout.off('resize', draw);
  }
}

/** Stops at the first refusal, and gives its reason. */
function repeat(playthrough: Playthrough, action: Action, times: number): string {
  for (let done = 0; done < times; done++) {
    const refusal = playthrough.act(action);
    if (refusal) return refusal;
  }
  return '';
}
