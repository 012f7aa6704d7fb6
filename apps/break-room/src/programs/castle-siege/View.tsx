import { Button } from '@critical-mass/ui/Button.tsx';
import { isForAnotherControl, pressesControl } from '@critical-mass/ui/keys.ts';
import { useWindowEvent } from '@critical-mass/ui/useWindowEvent.ts';
import { Castle, Flame } from 'lucide-react';
import { useRef, useState, type SyntheticEvent } from 'react';
import { Ending } from '../../kit/Ending.tsx';
import { FameCard } from '../../kit/Fame.tsx';
import { Layout } from '../../kit/Layout.tsx';
import { NumberInput } from '../../kit/NumberInput.tsx';
import { Readouts } from '../../kit/Readouts.tsx';
import { Status } from '../../kit/Status.tsx';
import { useLeaveGuard } from '../../kit/useLeaveGuard.tsx';
import { useWording } from '../../kit/wording.ts';
import { Battlefield } from './Battlefield.tsx';
import './castle-siege.css';
import { ANGLE, possibleAim, SPEED, type Aim } from './flight.ts';
import { placeOf, reportOf } from './report.ts';
import { TABLE, useSiege } from './useSiege.ts';
import { siegeWords } from './words.ts';

const FIRST_AIM: Aim = { angle: 45, speed: 30 };
const NUDGES: Record<string, Aim | undefined> = {
  ArrowUp: { angle: 1, speed: 0 },
  ArrowDown: { angle: -1, speed: 0 },
  ArrowRight: { angle: 0, speed: 1 },
  ArrowLeft: { angle: 0, speed: -1 },
};

export default function View() {
  const words = useWording(siegeWords);
  const { siege, replay, score, outcome, isFlying, fire, restart } = useSiege();
  const [aim, setAim] = useState(FIRST_AIM);
  const [nudged, setNudged] = useState<Aim>();
  const stage = useRef<HTMLDivElement>(null);
  const { leave, question } = useLeaveGuard(siege.shots.length > 0 && !outcome);
  const { kegs } = siege.castle;
  const last = siege.shots.at(-1);

  /** A mistyped number must not cost a ball. */
  function fireIfValid(event: SyntheticEvent | KeyboardEvent) {
    event.preventDefault();
    const mistyped = stage.current?.querySelector<HTMLElement>('[aria-invalid]');
    if (mistyped) mistyped.focus();
    else fire(aim);
  }

  function onKey(event: KeyboardEvent) {
    if (outcome || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (isForAnotherControl(event) || pressesControl(event)) return;
    const nudge = NUDGES[event.key];
    if (nudge) {
      event.preventDefault();
      const size = event.shiftKey ? 0.1 : 1;
      const next = possibleAim({
        angle: aim.angle + size * nudge.angle,
        speed: aim.speed + size * nudge.speed,
      });
      setAim(next);
      setNudged(next);
    } else if (event.key === ' ' || event.key === 'Enter') {
      if (event.repeat) event.preventDefault();
      else fireIfValid(event);
    }
  }
  useWindowEvent('keydown', onKey);

  function newCastle() {
    restart();
    setAim(FIRST_AIM);
    stage.current?.querySelector('canvas')?.focus();
  }

  const panel = (
    <>
      <Button icon={Castle} label={words.newCastle} onClick={() => leave(newCastle)} />
      {kegs.length > 0 && (
        <>
          <h2 className="plate">{words.kegs}</h2>
          <ul className="plain-list">
            {kegs.map((keg) => (
              <li key={keg.x}>{placeOf(keg, words)}</li>
            ))}
          </ul>
        </>
      )}
    </>
  );

  return (
    <Layout help={words.help} panel={panel} more={<FameCard {...TABLE} />}>
      <div ref={stage} className="stack siege">
        <Readouts
          items={[
            [words.balls, siege.balls - Number(isFlying)],
            [words.kegs, kegs.length],
            [words.razed, `${siege.razed}%`],
          ]}
        />
        <Battlefield {...{ siege, replay, aim, onKey }} onAim={setAim} />
        <Status turn={siege.shots.length} tone={last && last.blasts.length > 1 ? 'good' : undefined}>
          {last ? reportOf(last, words) : words.goal}
          {!outcome && <span className="spoken"> {words.ballsLeft(siege.balls)}</span>}
        </Status>
        <p className="spoken" aria-live="polite">
          {nudged && words.aim(nudged.angle, nudged.speed)}
        </p>
        {outcome ? (
          <Ending
            title={words[outcome]}
            tone={outcome === 'won' ? 'good' : 'bad'}
            score={score}
            onAgain={newCastle}
          >
            <p>
              {score ? words.summary(score.score, siege.balls, siege.razed) : words.standing(kegs.length)}
            </p>
          </Ending>
        ) : (
          // Without validation, or the browser would refuse a typed number that is between a slider's steps.
          <form className="siege-controls" noValidate onSubmit={fireIfValid}>
            <NumberInput
              label={words.angle}
              {...ANGLE}
              slider={0.5}
              value={aim.angle}
              onChange={(angle) => setAim({ ...aim, angle })}
            />
            <NumberInput
              label={words.speed}
              {...SPEED}
              slider={0.5}
              value={aim.speed}
              onChange={(speed) => setAim({ ...aim, speed })}
            />
            <Button type="submit" icon={Flame} tone="primary" label={words.fire} aria-disabled={isFlying} />
          </form>
        )}
      </div>
      {question}
    </Layout>
  );
}
