import { kindNamed, undo } from '@critical-mass/core';
import { useStore } from 'zustand';
import { KindImage } from '../art/SpriteImage.tsx';
import { useWords } from '../surroundings.ts';
import type { Player } from '../player.ts';

const FOUR_O_CLOCK = 16 * 3600;
const two = (value: number) => String(Math.floor(value)).padStart(2, '0');

function wallClock(time: number): string {
  const seconds = FOUR_O_CLOCK + time;
  return `${two((seconds / 3600) % 24)}:${two((seconds / 60) % 60)}:${two(seconds % 60)}`;
}

export function Gauges({ player }: { player: Player }) {
  const { play, game: words } = useWords();
  const session = useStore(player.store, (state) => state.session);
  const { game, cause } = session.now;
  const cost = cause === 'start' || cause === 'restart' ? null : game.time - undo(session).now.game.time;
  const left = game.world.rules.timeLimit - game.time;
  return (
    <dl className="gauges">
      <div className="gauge clock">
        <dt className="plate">
          {play.clock} {cost !== null && <span className="spent">+{words.seconds(cost)}</span>}
        </dt>
        <dd data-testid="clock">{wallClock(game.time)}</dd>
      </div>
      <div className={left <= 10 ? 'gauge alarm' : 'gauge'}>
        <dt className="plate">{play.timeLeft}</dt>
        <dd>
          {Math.floor(left / 60)}:{two(left % 60)}
        </dd>
      </div>
      <div className="gauge">
        <dt className="plate">{play.donuts}</dt>
        <dd data-testid="donuts">
          <KindImage kind={kindNamed(game.world, 'donut')} kinds={player.level.kinds} size={22} />
          {game.donuts}
        </dd>
      </div>
    </dl>
  );
}
