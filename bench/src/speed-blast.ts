import { KEYS, linkTo, withApp, type Open } from './app.ts';
import type { Figure } from './figures.ts';
import { figuresOf, workPerInput } from './speed-input.ts';

const BLASTS = 20;
/** About half a second, which is while the fire burns. */
const FRAMES = 20;

/** Homer walks away from two Jupiters at the door. They explode at his fifth step, and set off whatever `filling` chains. */
function roomWith(side: number, filling: string) {
  const row = (start: string, rest: string) => `${start.padEnd(side - 1, rest)}#`;
  const body = Array.from({ length: side - 6 }, () => row('#', filling));
  const top = [row('#', '#'), row('#=$.@', '.'), row('DJJ', '.'), row('#=$', '.'), row('#', filling)];
  return { rows: [...top, ...body, row('#', '#')] };
}

async function measure(open: Open, name: string, side: number, filling: string): Promise<Figure[]> {
  const game = await open(linkTo('play', roomWith(side, filling)));
  await game.getByTestId('clock').waitFor();
  const step = () => game.keyboard.press(KEYS.r ?? '');
  for (let done = 0; done < 3; done++) await step();
  const [approaches, keys, frames]: [number[], number[], number[]] = [[], [], []];
  for (let done = 0; done < BLASTS; done++) {
    approaches.push(...(await workPerInput(game, step, 1)));
    await game.waitForTimeout(300);
    const samples = await workPerInput(
      game,
      (index) => (index === 0 ? step() : Promise.resolve()),
      1 + FRAMES,
    );
    keys.push(...samples.slice(0, 1));
    frames.push(...samples.slice(1));
    await game.keyboard.press('z');
    await game.keyboard.press('z');
    await game.waitForTimeout(300);
  }
  await game.close();
  return figuresOf(
    [
      [`Key before the one that sets off ${name}`, approaches],
      [`Key that sets off ${name}`, keys],
      [`Frame during ${name}`, frames],
    ],
    side,
  );
}

export function blast(): Promise<Figure[]> {
  return withApp(async (open) => [
    ...(await measure(open, 'two Jupiters', 20, '.')),
    ...(await measure(open, 'a room full of donuts', 64, 'O')),
  ]);
}
