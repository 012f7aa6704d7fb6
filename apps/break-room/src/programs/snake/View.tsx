import { Button } from '@critical-mass/ui/Button.tsx';
import { characterOf, isForAnotherControl, pressesControl } from '@critical-mass/ui/keys.ts';
import { useWindowEvent } from '@critical-mass/ui/useWindowEvent.ts';
import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Pause, Play, RotateCcw } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { Choice } from '../../kit/Choice.tsx';
import { Ending } from '../../kit/Ending.tsx';
import { FameCard } from '../../kit/Fame.tsx';
import { Layout } from '../../kit/Layout.tsx';
import { Readouts } from '../../kit/Readouts.tsx';
import { useLeaveGuard } from '../../kit/useLeaveGuard.tsx';
import { useWording } from '../../kit/wording.ts';
import { kitWords } from '../../kit/words.ts';
import { Board } from './Board.tsx';
import { Commentary } from './Commentary.tsx';
import { DIRECTIONS, type Direction } from './directions.ts';
import { SIZES } from './game.ts';
import './snake.css';
import { useGame } from './useGame.ts';
import { snakeWords } from './words.ts';

const ARROWS = { up: ArrowUp, down: ArrowDown, left: ArrowLeft, right: ArrowRight };
/** By their place on the keyboard, whatever is printed on them. */
const LETTERS: Record<string, Direction | undefined> = {
  KeyW: 'up',
  KeyA: 'left',
  KeyS: 'down',
  KeyD: 'right',
};
const square = (side: number) => `${side} × ${side}`;
const SIZE_NAMES = { small: square(SIZES.small), medium: square(SIZES.medium), large: square(SIZES.large) };

export default function View() {
  const words = useWording(snakeWords);
  const { newGame } = useWording(kitWords);
  const { game, score, table, steer, togglePause, restart } = useGame();
  const { snake, phase, pace, size } = game;
  const stage = useRef<HTMLDivElement>(null);
  const { leave, question } = useLeaveGuard(phase !== 'over' && snake.score > 0);
  const isChoosingByKeys = useRef(false);
  useWindowEvent('pointerdown', () => (isChoosingByKeys.current = false));
  // After a click on an option, the arrows must steer, and not pick the next option.
  useEffect(() => {
    if (!isChoosingByKeys.current) stage.current?.querySelector('canvas')?.focus();
  }, [game]);

  function onKey(event: KeyboardEvent) {
    isChoosingByKeys.current = event.target instanceof HTMLInputElement;
    if (phase === 'over' || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (isForAnotherControl(event) || pressesControl(event)) return;
    const key = characterOf(event);
    const direction = LETTERS[event.code] ?? DIRECTIONS.find((each) => key === `arrow${each}`);
    if (!direction && key !== ' ' && key !== 'p') return;
    event.preventDefault();
    if (direction) steer(direction, event.repeat);
    else if (!event.repeat) togglePause();
  }
  useWindowEvent('keydown', onKey);

  const panel = (
    <>
      <Choice
        label={words.pace}
        options={words.paces}
        value={pace}
        onChange={(next) => leave(() => restart(next, size))}
      />
      <Choice
        label={words.size}
        options={SIZE_NAMES}
        value={size}
        onChange={(next) => leave(() => restart(pace, next))}
      />
      <Button icon={RotateCcw} label={newGame} onClick={() => leave(() => restart(pace, size))} />
    </>
  );
  const fame = <FameCard {...table} levelName={`${words.paces[pace]}, ${SIZE_NAMES[size]}`} />;

  return (
    <Layout help={words.help} panel={panel} more={fame}>
      <div ref={stage} className="stack snake">
        <Readouts
          items={[
            [words.score, snake.score],
            [words.lengthName, `${snake.body.length}/${snake.size ** 2}`],
            [words.worth, snake.fate ? '–' : `+${snake.worth}`],
          ]}
        />
        <div className="board-frame snake-board">
          <Board game={game} label={words.board(SIZE_NAMES[size])} onSteer={steer} onKey={onKey} />
          {phase === 'paused' && <Pause className="snake-paused" aria-hidden />}
        </div>
        <Commentary game={game} />
        {snake.fate ? (
          <Ending
            title={snake.fate === 'full' ? words.won : words.lost}
            tone={snake.fate === 'full' ? 'good' : 'bad'}
            score={score}
            onAgain={() => restart(pace, size)}
          >
            <p>{words.summary(snake.score, snake.body.length)}</p>
          </Ending>
        ) : (
          <div className="snake-pad">
            {DIRECTIONS.map((direction) => (
              <Button
                key={direction}
                className={`snake-arrow snake-${direction}`}
                icon={ARROWS[direction]}
                show="icon"
                label={words.go(words.ways[direction])}
                onClick={() => steer(direction)}
              />
            ))}
            {pace !== 'steps' && (
              <Button
                className="snake-pause"
                icon={game.isRunning ? Pause : Play}
                show="shrinks"
                tone={game.isRunning ? 'plain' : 'primary'}
                label={game.isRunning ? words.pause : phase === 'ready' ? words.start : words.resume}
                onClick={togglePause}
              />
            )}
          </div>
        )}
      </div>
      {question}
    </Layout>
  );
}
