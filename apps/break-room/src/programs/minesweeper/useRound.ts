import { recordScore, type Score } from '@critical-mass/fame/scores.ts';
import { stopTune } from '@critical-mass/sound/output.ts';
import { playEffect, playTune } from '@critical-mass/sound/speaker.ts';
import { useState } from 'react';
import { SOUNDS } from '../../kit/sounds.ts';
import { useJob } from '../../kit/useJob.ts';
import { useSeed } from '../../kit/useSeed.ts';
import type { Order } from './deal.ts';
import DealWorker from './deal.worker.ts?worker';
import { safeCell } from './deduce.ts';
import { flag, newGame, reveal, type Game, type GameEvent, type Move } from './game.ts';
import { isAboveMedium, LEVELS, scoreFor, type LevelId } from './levels.ts';
import { Stopwatch } from './stopwatch.ts';
import { TUNES } from './tunes.ts';

export type News =
  GameEvent | { type: 'ready' | 'no-hint' | 'taken-back' } | { type: 'hinted'; cell: number };

/** One game, with what the rules do not know of it. */
export interface Round {
  readonly levelId: LevelId;
  readonly game: Game;
  readonly watch: Stopwatch;
  readonly news: News;
  /** Counts actions, so that the same news is spoken each time. */
  readonly turn: number;
  /** The cell that was last acted on. */
  readonly cell?: number;
  readonly beforeLoss?: Game;
  readonly isHelped?: boolean;
  readonly isGuessFree?: boolean;
  readonly score?: Score;
  /** How long the winner's long tune lasts, if it is heard. */
  readonly tuneSeconds?: number;
}

const newRound = (levelId: LevelId): Round => ({
  levelId,
  game: newGame(LEVELS[levelId]),
  watch: new Stopwatch(),
  news: { type: 'ready' },
  turn: 0,
});

function finish({ levelId, watch, isHelped }: Round): Partial<Round> {
  const level = LEVELS[levelId];
  const isGrand = isAboveMedium(level);
  const seconds = playTune(isGrand ? TUNES.anthem : SOUNDS.win);
  return {
    tuneSeconds: isGrand ? seconds : 0,
    score: isHelped
      ? undefined
      : recordScore({ program: 'minesweeper', level: levelId, score: scoreFor(level, watch.seconds) }),
  };
}

/** The round after a move, whose sound is played and whose score is kept. */
function after(round: Round, cell: number, { game, event }: Move): Round {
  const next = { ...round, game, cell, news: event, turn: round.turn + 1 };
  if (event.type === 'won') return { ...next, ...finish(next) };
  if (event.type === 'lost') {
    playTune(TUNES.loss);
    return { ...next, beforeLoss: round.game };
  }
  playEffect(game === round.game ? SOUNDS.refused : event.type === 'flagged' ? SOUNDS.good : SOUNDS.tap);
  return next;
}

export function useRound(firstLevel: LevelId, isGuessFree: boolean) {
  const [round, setRound] = useState(() => newRound(firstLevel));
  const { seed, nextSeed } = useSeed();
  const dealer = useJob<Order, Set<number>>(() => new DealWorker());
  const { game, turn } = round;
  const isDealt = game.mines.size > 0;
  const isDealing = dealer.state.is === 'running';

  function revealAt(cell: number): void {
    if (isDealing) return;
    if (isDealt || game.faces[cell] === 'flag') setRound(after(round, cell, reveal(game, cell)));
    else {
      dealer.start({ field: game.field, first: cell, seed, isGuessFree }, (mines) =>
        setRound(after({ ...round, isGuessFree }, cell, reveal({ ...game, mines }, cell))),
      );
    }
  }

  return {
    round,
    dealing: dealer.state.is,
    isUnderWay: isDealt && game.status === 'playing',
    revealAt,
    flagAt: (cell: number) => {
      if (!isDealing) setRound(after(round, cell, flag(game, cell)));
    },
    restart: (levelId: LevelId) => {
      dealer.stop();
      stopTune();
      if (levelId === 'impossible' && round.levelId !== levelId) playTune(TUNES.impossible);
      nextSeed();
      setRound(newRound(levelId));
    },
    hint: () => {
      const cell = safeCell(game.field, game.faces);
      const change: Partial<Round> =
        cell === undefined
          ? { news: { type: 'no-hint' } }
          : { news: { type: 'hinted', cell }, isHelped: true };
      setRound({ ...round, ...change, turn: turn + 1 });
    },
    takeBack: () => {
      stopTune();
      setRound({ ...round, game: round.beforeLoss ?? game, isHelped: true, news: { type: 'taken-back' } });
    },
  };
}
