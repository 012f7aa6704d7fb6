import { ahead, bearing, shotAt } from '../aim.ts';
import { Game } from '../game.ts';
import { BALL_RADIUS, POCKETS } from '../table.ts';

export function play(game, shot) {
  game.shoot(shot);
  while (game.isRolling) game.step();
  return game;
}

/** Shots, in whole numbers, that clear a table: each is the best of those aimed to send a ball at a pocket. */
export function clearingShots(seed, count) {
  const shots = [];
  const after = (...more) => [...shots, ...more].reduce(play, new Game(seed, count));
  const cost = (game) => game.shots + 1.5 * game.targets.length;
  for (let game = after(); !game.isCleared; game = after()) {
    if (shots.length > 5 * count) throw new Error(`Seed ${seed} was not cleared in ${shots.length} shots.`);
    const tries = game.targets.flatMap((ball) =>
      POCKETS.flatMap((pocket) =>
        [220, 400].map((speed) => {
          const ghost = ahead(ball, bearing(pocket, ball), 2 * BALL_RADIUS);
          const { x, y } = shotAt(bearing(game.cueBall, ghost), speed);
          const shot = { x: Math.round(x), y: Math.round(y) };
          return { shot, cost: cost(after(shot)) };
        }),
      ),
    );
    shots.push(tries.sort((a, b) => a.cost - b.cost)[0].shot);
  }
  return shots;
}
