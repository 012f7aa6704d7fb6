import { Status } from '../../kit/Status.tsx';
import { useWording } from '../../kit/wording.ts';
import { DIRECTIONS, legs, OPPOSITE } from './directions.ts';
import type { Game } from './game.ts';
import { snakeWords } from './words.ts';

/** Step by step, it says enough to play without seeing the board. In real time, it speaks once an apple. */
export function Commentary({ game }: { game: Game }) {
  const words = useWording(snakeWords);
  const { snake, phase, pace, news } = game;
  const { fate, food, head, heading, body } = snake;
  if (fate || !food)
    return <Status tone={fate === 'full' ? 'good' : 'bad'}>{words.fates[fate ?? 'full']}</Status>;
  if (game.isRunning) return <Status>{words.length(body.length)}</Status>;

  const way = legs(head, food).map(({ direction, length }) => `${length} ${words.ways[direction]}`);
  const apple = words.apple(way.join(', '));
  const blocked = DIRECTIONS.filter(
    (direction) => direction !== OPPOSITE[heading] && snake.dangerTo(direction),
  );
  const hint = phase === 'playing' ? null : words[phase === 'paused' ? 'paused' : 'ready'];
  const shown = news === 'refused' && phase !== 'paused' ? words.refused : hint;
  return (
    <Status turn={pace === 'steps' ? game.newsCount : undefined}>
      {shown ?? (news === 'ate' ? `${words.length(body.length)} ${apple}` : apple)}
      <span className="spoken">
        {shown && ` ${apple}`} {words.heading(words.ways[heading])}{' '}
        {blocked.length > 0 && words.blocked(blocked.map((direction) => words.ways[direction]).join(', '))}
      </span>
    </Status>
  );
}
