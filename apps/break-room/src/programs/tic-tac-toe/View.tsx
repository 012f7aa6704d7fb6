import { playEffect } from '@critical-mass/sound/speaker.ts';
import { Button } from '@critical-mass/ui/Button.tsx';
import { useWindowEvent } from '@critical-mass/ui/useWindowEvent.ts';
import { Eraser, RotateCcw } from 'lucide-react';
import { useState } from 'react';
import { Choice } from '../../kit/Choice.tsx';
import { Ending } from '../../kit/Ending.tsx';
import { Layout } from '../../kit/Layout.tsx';
import { Readouts } from '../../kit/Readouts.tsx';
import { SOUNDS } from '../../kit/sounds.ts';
import { Status } from '../../kit/Status.tsx';
import { useRemembered } from '../../kit/useRemembered.ts';
import { useSeed } from '../../kit/useSeed.ts';
import { useWording } from '../../kit/wording.ts';
import { kitWords } from '../../kit/words.ts';
import { fullLines, outcomeOf, type Side } from './board.ts';
import { newGame, play } from './game.ts';
import { Squares } from './Squares.tsx';
import './tic-tac-toe.css';
import { ticTacToeWords } from './words.ts';

const OUTCOMES = ['win', 'draw', 'loss'] as const;
const NO_GAMES = { win: 0, draw: 0, loss: 0 };
const TONES = { win: 'good', draw: undefined, loss: 'bad' } as const;
const FANFARES = { win: SOUNDS.win, draw: SOUNDS.good, loss: SOUNDS.loss };

const sideToStart = (starter: Side | 'turns', last?: Side): Side =>
  starter === 'turns' ? (last === 'x' ? 'o' : 'x') : starter;

export default function View() {
  const words = useWording(ticTacToeWords);
  const kit = useWording(kitWords);
  const { seed, nextSeed } = useSeed();
  const [opponent, setOpponent] = useRemembered('tic-tac-toe.opponent', ['random', 'perfect']);
  const [starter, setStarter] = useRemembered('tic-tac-toe.starter', ['x', 'o', 'turns']);
  const [game, setGame] = useState(() => newGame(seed, opponent, sideToStart(starter)));
  const [tallies, setTallies] = useState({ random: NO_GAMES, perfect: NO_GAMES });
  const [refused, setRefused] = useState<number>();
  const [presses, setPresses] = useState(0);
  const [focusKey, setFocusKey] = useState(0);
  const outcome = outcomeOf(game.board);
  const tally = tallies[opponent];

  function restart(against: typeof opponent, first: Side) {
    setOpponent(against);
    setGame(newGame(nextSeed(), against, first));
    setRefused(undefined);
  }

  function playAgain() {
    restart(opponent, sideToStart(starter, game.first));
    setFocusKey(focusKey + 1);
  }

  function press(cell: number) {
    if (outcome) return;
    const next = play(game, cell);
    const end = outcomeOf(next.board);
    setGame(next);
    setPresses(presses + 1);
    setRefused(next === game ? cell : undefined);
    playEffect(next === game ? SOUNDS.refused : SOUNDS.tap);
    if (!end) return;
    setTallies({ ...tallies, [opponent]: { ...tally, [end]: tally[end] + 1 } });
    playEffect(FANFARES[end], 0.4);
  }

  // Digits work wherever the focus is, even on an option that was just chosen.
  useWindowEvent('keydown', ({ key, target, repeat, ctrlKey, metaKey, altKey }) => {
    const isInDialog = target instanceof Element && target.closest('dialog') !== null;
    if (/^[1-9]$/.test(key) && !(isInDialog || repeat || ctrlKey || metaKey || altKey))
      press(Number(key) - 1);
  });

  function news(): string {
    if (refused !== undefined) return words.taken(refused + 1);
    const reply = game.reply === undefined ? '' : words.replied(words.places[game.reply] ?? '');
    const [line] = fullLines(game.board);
    if (line) return `${reply} ${words.line(line.map((cell) => cell + 1).join(', '))}`;
    return `${reply} ${outcome ? words.full : words.yourMove}`;
  }

  const panel = (
    <>
      <Choice
        label={words.opponent}
        options={words.opponents}
        value={opponent}
        onChange={(next) => restart(next, game.first)}
      />
      <Choice
        label={words.starter}
        options={words.starters}
        value={starter}
        onChange={(next) => {
          setStarter(next);
          restart(opponent, sideToStart(next));
        }}
      />
      <div className="cluster">
        <Button icon={RotateCcw} label={kit.newGame} onClick={playAgain} />
        <Button
          icon={Eraser}
          label={words.clearTally}
          onClick={() => setTallies({ ...tallies, [opponent]: NO_GAMES })}
        />
      </div>
    </>
  );
  return (
    <Layout help={words.help} panel={panel}>
      <Readouts items={OUTCOMES.map((each) => [words.tally[each], tally[each]])} />
      <Squares board={game.board} seed={game.seed} focusKey={focusKey} onPress={press} />
      <Status turn={presses} tone={refused === undefined ? undefined : 'bad'}>
        {news()}
      </Status>
      {outcome && (
        <Ending title={words.outcomes[outcome]} tone={TONES[outcome]} onAgain={playAgain}>
          {outcome === 'draw' && opponent === 'perfect' && <p>{words.bestPossible}</p>}
        </Ending>
      )}
    </Layout>
  );
}
