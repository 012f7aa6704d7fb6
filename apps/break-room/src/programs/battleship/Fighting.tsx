import { recordScore, type Score } from '@critical-mass/fame/scores.ts';
import type { Score as Sound } from '@critical-mass/sound/player.ts';
import { playEffect } from '@critical-mass/sound/speaker.ts';
import { useState } from 'react';
import { Ending } from '../../kit/Ending.tsx';
import { SOUNDS } from '../../kit/sounds.ts';
import { Status } from '../../kit/Status.tsx';
import { useWording } from '../../kit/wording.ts';
import { exchangeFire, outcomeOf, scoreOf, type Battle } from './battle.ts';
import { resultOf, shipName, spanOf } from './describe.ts';
import { nameOf } from './fleet.ts';
import { Side } from './Side.tsx';
import type { Shot } from './waters.ts';
import { battleshipWords } from './words.ts';

export const TABLE = { program: 'battleship', level: 'classic' };

/** In seconds. The style sheet holds back the mark of the computer's shot for as long. */
const ANSWER_DELAY = 0.4;
const SHOT_SOUNDS: Record<Shot['result'], Sound> = {
  miss: [['noise', 0.08, 'C6~C7/16']],
  hit: [['noise', 0.24, 'E6~C4/8']],
  sunk: SOUNDS.blast,
};

/** The player's last shot, and the computer's answer if it had a ship left to give one. */
function lastRound({ own, enemy }: Battle) {
  const round = enemy.shots.length - 1;
  return { shot: enemy.shots[round], answer: own.shots[round] };
}

interface Props {
  battle: Battle;
  onChange: (battle: Battle) => void;
  onAgain: () => void;
}

export function Fighting({ battle, onChange, onAgain }: Props) {
  const words = useWording(battleshipWords);
  const [refused, setRefused] = useState<number | 'own'>();
  const [presses, setPresses] = useState(0);
  const [score, setScore] = useState<Score>();
  const { own, enemy } = battle;
  const outcome = outcomeOf(battle);

  function fire(target: number | 'own') {
    if (outcome) return;
    const next = target === 'own' ? battle : exchangeFire(battle, target);
    setPresses(presses + 1);
    setRefused(next === battle ? target : undefined);
    if (next === battle) {
      playEffect(SOUNDS.refused);
      return;
    }
    onChange(next);
    const { shot, answer } = lastRound(next);
    const end = outcomeOf(next);
    if (shot) playEffect(SHOT_SOUNDS[shot.result]);
    if (answer) playEffect(SHOT_SOUNDS[answer.result], ANSWER_DELAY);
    if (end) playEffect(SOUNDS[end], 2 * ANSWER_DELAY);
    if (end === 'win') setScore(recordScore({ ...TABLE, score: scoreOf(next) }));
  }

  function news() {
    if (refused === 'own') return words.wrongBoard;
    if (refused !== undefined) {
      return (enemy.chart.marks[refused] === 'clear' ? words.ruledOut : words.fired)(nameOf(refused));
    }
    const { shot, answer } = lastRound(battle);
    if (!shot) return words.openFire;
    return (
      <>
        <span className={shot.result === 'miss' ? undefined : 'good'}>
          {words.yourShot(nameOf(shot.cell), resultOf(words, shot))}
        </span>{' '}
        {answer && (
          <span className={answer.result === 'miss' ? undefined : 'bad'}>
            {words.theirShot(nameOf(answer.cell), resultOf(words, answer))}
          </span>
        )}
      </>
    );
  }

  const survivors = enemy.fleet
    .filter(({ kind }) => enemy.chart.afloat.includes(kind))
    .map((ship) => `${shipName(words, ship.kind)} ${spanOf(ship)}`);
  return (
    <>
      <div className="fleet-battle">
        <Side side="enemy" waters={enemy} isOver={!!outcome} onPress={fire} />
        <Status turn={presses} tone={refused === undefined ? undefined : 'bad'}>
          {news()}
        </Status>
        <Side side="own" waters={own} isOver={!!outcome} onPress={() => fire('own')} />
      </div>
      {outcome && (
        <Ending
          title={words.outcomes[outcome]}
          tone={outcome === 'win' ? 'good' : 'bad'}
          {...{ score, onAgain }}
        >
          <p>
            {outcome === 'win'
              ? words.won(enemy.shots.length, scoreOf(battle))
              : words.lost(own.shots.length, survivors.join(', '))}
          </p>
        </Ending>
      )}
    </>
  );
}
