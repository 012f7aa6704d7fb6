import { findItems, type Command, type Game } from '@critical-mass/core';
import type { Reason } from '@critical-mass/solver';
import { traceOf } from '@critical-mass/solver/insight';
import { Rewind } from 'lucide-react';
import { At } from '../board/marks.tsx';
import { Route } from '../board/Route.tsx';
import { Button } from '@critical-mass/ui/Button.tsx';
import { useWords } from '../surroundings.ts';
import { withFeedback, type FeedbackWords } from '../words/en-feedback.ts';
import type { PlayerWords } from '../words/en.ts';
import type { Advice, Coach } from './coach.ts';

const MOST_RUNS = 8;

function spellOut({ play }: PlayerWords, commands: readonly Command[]): string {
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
function whyLost(
  { coach: hints, game: words }: PlayerWords & FeedbackWords,
  reason: Reason,
  game: Game,
): string {
  const why = hints.lost(words.whyImpossible(reason, [...game.world.kinds.values()]));
  const isShortage = reason.code === 'too-few-pieces' || reason.code === 'no-critical-mass';
  const donuts = game.donuts + findItems(game, ({ kind }) => kind.id === 'donut').length;
  const [unturned] = findItems(game, ({ kind }) => kind.becomes !== null);
  return isShortage && unturned && donuts === 0 && game.world.rules.donuts > 0
    ? `${why} ${hints.noDonutFor(words.kindName(unturned.item.kind))}`
    : why;
}

interface Props {
  coach: Coach;
  advice: Advice;
  game: Game;
  onRewound: () => void;
}

export default function AdviceLine({ coach, advice, game, onRewound }: Props) {
  const words = withFeedback(useWords());
  const { coach: hints } = words;
  if ('back' in advice) {
    return (
      <>
        {advice.type === 'lost' ? (
          <span className="bad">{whyLost(words, advice.reason, game)}</span>
        ) : (
          <span>
            {hints.advice.stumped} {advice.canSearchLonger && hints.askForLonger}
          </span>
        )}
        {advice.back !== null && (
          <Button
            icon={Rewind}
            tone="primary"
            label={hints.rewind(advice.back)}
            onClick={() => {
              coach.rewind();
              onRewound();
            }}
          />
        )}
      </>
    );
  }
  if (advice.type === 'author') {
    return (
      <span>
        <strong>{hints.authors(advice.number, advice.count)}</strong> {advice.text}
      </span>
    );
  }
  if (advice.type === 'moves') {
    return (
      <span>
        {hints.nextMoves(spellOut(words, advice.hint.commands))} {advice.canPace && hints.orPace}
      </span>
    );
  }
  if (advice.type !== 'nudge') return <span>{hints.advice[advice.type]}</span>;
  const { nudge } = advice.hint;
  return (
    <span>
      {hints.nudges[nudge.type]('kind' in nudge ? words.game.kindName(nudge.kind) : '')}{' '}
      <span className="spoken">{words.play.mark(nudge.cell)} </span>
      {hints.askAgain}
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
