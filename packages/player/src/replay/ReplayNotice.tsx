import { start, step } from '@critical-mass/core';
import type { Level } from '@critical-mass/level';
import { Button } from '@critical-mass/ui/Button.tsx';
import { X } from 'lucide-react';
import { useMemo, useState } from 'react';
import { useWords } from '../surroundings.ts';
import { withFeedback } from '../words/en-feedback.ts';
import type { PlayerWords } from '../words/en.ts';
import type { Replay } from './read-replay.ts';

/** The first thing that is wrong with a replay, in words. */
function faultOf(allWords: PlayerWords, level: Level, { commands, problem }: Replay) {
  const { replayFaults: faults, game: words } = withFeedback(allWords);
  if (problem) {
    const cause = `${faults.spoilt} ${words.problem(problem)} (${words.place(problem.place)})`;
    return commands.length > 0 ? `${cause} ${faults.shownUpTo}` : cause;
  }
  if (commands.length === 0) return faults.empty;
  let { game } = start(level);
  for (const [index, command] of commands.entries()) {
    if (game.status !== 'playing') return faults.overlong(index + 1);
    const result = step(game, command);
    if (!result.ok) return `${faults.refused(index + 1)} ${words.refusal(result.refusal)}`;
    game = result.game;
  }
  return game.status === 'playing' ? faults.unfinished(commands.length) : null;
}

/** Says so when a link's moves are spoilt, cut short or meant for another room. */
export default function ReplayNotice({ level, replay }: { level: Level; replay: Replay }) {
  const words = useWords();
  const fault = useMemo(() => faultOf(words, level, replay), [words, level, replay]);
  const [isDismissed, setDismissed] = useState(false);
  if (!fault || isDismissed) return null;
  return (
    <div className="notice cluster replay-notice">
      <p role="alert" className="grow">
        {fault}
      </p>
      <Button
        icon={X}
        show="icon"
        tone="quiet"
        label={words.play.dismiss}
        onClick={() => setDismissed(true)}
      />
    </div>
  );
}
