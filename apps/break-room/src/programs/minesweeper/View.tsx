import { Button } from '@critical-mass/ui/Button.tsx';
import { Check } from '@critical-mass/ui/Check.tsx';
import { characterOf, isForAnotherControl } from '@critical-mass/ui/keys.ts';
import { useWindowEvent } from '@critical-mass/ui/useWindowEvent.ts';
import { Lightbulb } from 'lucide-react';
import { useReducer, useState } from 'react';
import { Choice } from '../../kit/Choice.tsx';
import { FameCard } from '../../kit/Fame.tsx';
import { Layout } from '../../kit/Layout.tsx';
import { Status } from '../../kit/Status.tsx';
import { useLeaveGuard } from '../../kit/useLeaveGuard.tsx';
import { useRemembered } from '../../kit/useRemembered.ts';
import { useWording } from '../../kit/wording.ts';
import { isOpen } from './game.ts';
import { Gauges } from './Gauges.tsx';
import { LEVEL_IDS, LEVELS, type LevelId } from './levels.ts';
import { Menu } from './Menu.tsx';
import { Minefield, useLie } from './Minefield.tsx';
import './minesweeper.css';
import { Outcome } from './Outcome.tsx';
import { useRound, type Round } from './useRound.ts';
import { minesweeperWords } from './words.ts';

function useNews({ news, game, cell }: Round): string {
  const words = useWording(minesweeperWords);
  const { placeOf } = useLie(game.field);
  const face = game.faces[cell ?? -1];
  switch (news.type) {
    case 'opened':
      return news.count === 1 && isOpen(face) && face > 0
        ? `${words.opened(1)} ${words.count(face)}.`
        : words.opened(news.count);
    case 'unsatisfied':
      return words.unsatisfied(news.flags, news.mines);
    case 'hinted':
      return words.hinted(placeOf(news.cell));
    default:
      return words.says[news.type];
  }
}

export default function View() {
  const words = useWording(minesweeperWords);
  const [levelId, rememberLevel] = useRemembered<LevelId>('minesweeper.level', ['medium', ...LEVEL_IDS]);
  const [isGuessFree, setGuessFree] = useRemembered('minesweeper.guess-free', [true, false]);
  const [isLarge, setLarge] = useRemembered('minesweeper.large-cells', [false, true]);
  const [mode, setMode] = useState<'reveal' | 'flag'>('reveal');
  const { round, dealing, isUnderWay, revealAt, flagAt, restart, hint, takeBack } = useRound(
    levelId,
    isGuessFree,
  );
  const { leave, question } = useLeaveGuard(isUnderWay);
  const news = useNews(round);
  const { game } = round;
  const level = LEVELS[levelId];

  useWindowEvent('keydown', (event) => {
    const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey && !event.repeat;
    if (isPlain && characterOf(event) === 'm' && !isForAnotherControl(event))
      setMode(mode === 'flag' ? 'reveal' : 'flag');
  });
  // Choosing a level leaves the focus where it is, so that the arrow keys can go on to the next.
  const [focusKey, focusBoard] = useReducer((count: number) => count + 1, 0);
  const start = (id: LevelId) =>
    leave(() => {
      rememberLevel(id);
      setMode('reveal');
      restart(id);
      if (id === levelId) focusBoard();
    });
  function resume() {
    takeBack();
    focusBoard();
  }
  // An open cell cannot be flagged, so in either mode a press on a number opens the rest around it.
  const flagOrChord = (cell: number) => (isOpen(game.faces[cell]) ? revealAt : flagAt)(cell);
  const [onPress, onAlternate] = mode === 'reveal' ? [revealAt, flagOrChord] : [flagOrChord, revealAt];

  const panel = (
    <>
      <Choice label={words.level} options={words.levels} value={levelId} onChange={start} />
      <p className="soft">{words.levelFacts(level.mines, level.threshold)}</p>
      <div>
        <Check label={words.guessFree} isOn={isGuessFree} onChange={setGuessFree} />
        {isUnderWay && round.isGuessFree !== isGuessFree && <p className="soft">{words.guessFreeNext}</p>}
        <Check label={words.largeCells} isOn={isLarge} onChange={setLarge} />
      </div>
    </>
  );
  return (
    <Layout
      help={words.help}
      panel={panel}
      more={<FameCard program="minesweeper" level={levelId} levelName={words.levels[levelId]} most={3} />}
    >
      <div className="mines-top">
        <Menu onNewGame={() => start(levelId)} />
        <Gauges round={round} isRunning={isUnderWay} />
      </div>
      <Minefield {...{ round, isLarge, onPress, onAlternate }} onFlag={flagAt} focusKey={focusKey} />
      <div className="mines-bottom">
        <Status turn={round.turn}>
          {dealing === 'running' ? words.says.dealing : dealing === 'failed' ? words.says['not-dealt'] : news}
        </Status>
        {game.status === 'playing' && (
          <div className="cluster">
            <Choice label={words.mode} options={words.modes} value={mode} onChange={setMode} />
            <Button
              icon={Lightbulb}
              show="shrinks"
              label={words.hint}
              disabled={!isUnderWay}
              onClick={hint}
            />
          </div>
        )}
      </div>
      {game.status !== 'playing' && (
        <Outcome round={round} onAgain={() => start(levelId)} onTakeBack={resume} />
      )}
      {question}
    </Layout>
  );
}
