import { findItems, type Command, type Game } from '@critical-mass/core';
import type { Reason } from '@critical-mass/solver';
import { traceOf } from '@critical-mass/solver/insight';
import { Rewind } from 'lucide-react';
import { At } from '../board/marks.tsx';
import { Route } from '../solver/Route.tsx';
import { Button } from '@critical-mass/ui/Button.tsx';
import { useWords, type Words } from '../words/words.ts';
import type { Advice, Coach } from './coach.ts';
import { focusRoom } from './input/useKeyboard.ts';

const MOST_RUNS = 8;

function spellOut({ play }: Words, commands: readonly Command[]): string {
  const runs: { command: Command; count: number }[] = [];
  for (const command of commands) {
    const last = runs.at(-1);
    if (last?.command === command) last.count++;
    else runs.push({ command, count: 1 });
  }
  const named = runs.slice(0, MOST_RUNS).map(({ command, count }) => {
    const name = (command === 'drop' ? play.dropIt : play.directions[command]).toLowerCase();
    return count > 1 ? `${name}\u00a0×${count}` : name;
  });
  return named.join(', ') + (runs.length > MOST_RUNS ? '…' : '.');
}

/** A shortage of pieces is often really one of donuts, which could have turned some into others. */
function whyLost({ solver, game: words }: Words, reason: Reason, game: Game): string {
  const why = solver.lost(words.whyImpossible(reason, [...game.world.kinds.values()]));
  const isShortage = reason.code === 'too-few-pieces' || reason.code === 'no-critical-mass';
  const donuts = game.donuts + findItems(game, ({ kind }) => kind.id === 'donut').length;
  const [unturned] = findItems(game, ({ kind }) => kind.becomes !== null);
  return isShortage && unturned && donuts === 0 && game.world.rules.donuts > 0
    ? `${why} ${solver.noDonutFor(words.kindName(unturned.item.kind))}`
    : why;
}

export default function AdviceLine({ coach, advice, game }: { coach: Coach; advice: Advice; game: Game }) {
  const words = useWords();
  const { solver } = words;
  if ('back' in advice) {
    return (
      <>
        {advice.type === 'lost' ? (
          <span className="bad">{whyLost(words, advice.reason, game)}</span>
        ) : (
          <span>
            {solver.advice.stumped} {advice.canSearchLonger && solver.askForLonger}
          </span>
        )}
        {advice.back !== null && (
          <Button
            icon={Rewind}
            tone="primary"
            label={solver.rewind(advice.back)}
            onClick={() => {
              coach.rewind();
              focusRoom();
            }}
          />
        )}
      </>
    );
  }
  if (advice.type === 'moves') {
    return (
      <span>
        {solver.nextMoves(spellOut(words, advice.hint.commands))} {advice.canPace && solver.orPace}
      </span>
    );
  }
  if (advice.type !== 'nudge') return <span>{solver.advice[advice.type]}</span>;
  const { nudge } = advice.hint;
  return (
    <span>
      {solver.nudges[nudge.type]('kind' in nudge ? words.game.kindName(nudge.kind) : '', nudge.cell)}{' '}
      {solver.askAgain}
    </span>
  );
}

export function AdviceMarks({ advice, game }: { advice: Advice; game: Game }) {
  if (!('hint' in advice)) return null;
  return (
    <>
      <At cell={advice.hint.nudge.cell} className="nudge" />
      {advice.type === 'moves' && <Route trace={traceOf(game, advice.hint.commands)} />}
    </>
  );
}
