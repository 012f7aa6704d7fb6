import { Button } from '@critical-mass/ui/Button.tsx';
import { useEffect } from 'react';
import { Choice } from '../../kit/Choice.tsx';
import { Ending } from '../../kit/Ending.tsx';
import { FameCard } from '../../kit/Fame.tsx';
import { Layout } from '../../kit/Layout.tsx';
import { Readouts } from '../../kit/Readouts.tsx';
import { Status } from '../../kit/Status.tsx';
import { useLeaveGuard } from '../../kit/useLeaveGuard.tsx';
import { useRemembered } from '../../kit/useRemembered.ts';
import { useWording } from '../../kit/wording.ts';
import { kitWords } from '../../kit/words.ts';
import { angleOf, bearing, firstContact, percentOf } from './aim.ts';
import './billiards.css';
import { CueControls } from './CueControls.tsx';
import type { Picture } from './draw.ts';
import { isPlayable, speedOf, type Game } from './game.ts';
import { Table } from './Table.tsx';
import { TypedShot } from './TypedShot.tsx';
import { useBilliards } from './useBilliards.ts';
import { useOrientation } from './useOrientation.ts';
import { billiardsWords } from './words.ts';

const COUNTS = { 3: '3', 6: '6', 10: '10', 15: '15' };

type Words = typeof billiardsWords.en;

const focusTable = () =>
  document.querySelector<HTMLElement>('.billiards-table')?.focus({ preventScroll: true });

function news(game: Game, words: Words): { text: string; tone?: 'good' | 'bad' } {
  if (game.isRolling) return { text: words.rolling };
  if (game.shots === 0) return { text: words.opening };
  const numbers = game.potted.filter((number) => number > 0);
  const pots = numbers.length > 0 ? words.potted(numbers) : '';
  if (game.potted.includes(0)) return { text: `${pots} ${words.foul}`, tone: 'bad' };
  return pots ? { text: pots, tone: 'good' } : { text: words.missed };
}

/** What the aiming lines show, for a screen reader. */
function forecast({ game, orientation, shot, contact }: Picture, words: Words): string {
  if (!contact) return '';
  if (!isPlayable(shot)) return words.unplayable(speedOf(shot));
  const { at, ball, pocket } = contact;
  const end = ball ? firstContact(game.targets, ball, bearing(at, ball)).pocket : pocket;
  const target = [ball && words.ball(ball.number), end && words.pocket(orientation.toScreen(end))].filter(
    Boolean,
  );
  return words.aimed(target.join(', ') || words.cushion, percentOf(shot));
}

export default function View() {
  const words = useWording(billiardsWords);
  const { newGame } = useWording(kitWords);
  const [count, setCount] = useRemembered('billiards.balls', ['6', '3', '10', '15']);
  const { game, shot, trails, score, aim, shoot, start } = useBilliards(Number(count));
  const orientation = useOrientation();
  const { leave, question } = useLeaveGuard(game.shots > 0 && !game.isCleared);
  useEffect(focusTable, []);

  const contact = game.isReady ? firstContact(game.balls, game.cueBall, angleOf(shot)) : undefined;
  const picture = { game, orientation, shot, contact, trails };
  const { text, tone } = news(game, words);

  function playAgain() {
    start(game.count);
    focusTable();
  }
  function chooseCount(next: typeof count) {
    setCount(next);
    start(Number(next));
  }

  return (
    <Layout
      help={words.help}
      panel={
        <>
          <TypedShot picture={picture} onAim={aim} onShoot={shoot} />
          <Choice<typeof count>
            label={words.count}
            options={COUNTS}
            value={count}
            onChange={(next) => leave(() => chooseCount(next))}
          />
          <Button label={newGame} onClick={() => leave(playAgain)} />
        </>
      }
      more={<FameCard program="billiards" level={count} levelName={words.balls(game.count)} />}
    >
      <Readouts
        items={[
          [words.left, game.targets.length],
          [words.shots, game.shots],
          [words.power, `${percentOf(shot)}%`],
        ]}
      />
      <Table picture={picture} onAim={aim} onShoot={shoot} />
      {!score && <CueControls shot={shot} isReady={game.isReady} onAim={aim} onShoot={shoot} />}
      <Status tone={tone} turn={game.shots}>
        {text}
      </Status>
      <p className="spoken" aria-live="polite">
        {forecast(picture, words)}
      </p>
      {score && (
        <Ending title={words.cleared} tone="good" score={score} onAgain={playAgain}>
          <p>{words.summary(game.count, game.shots, score.score)}</p>
        </Ending>
      )}
      {question}
    </Layout>
  );
}
