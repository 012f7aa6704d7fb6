import { Info, Lightbulb } from 'lucide-react';
import { lazy, memo, Suspense, useEffect, useMemo, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { useSettings } from '@critical-mass/ui/settings.ts';
import { TopBar } from '../app/TopBar.tsx';
import { Switch } from '../settings/Switch.tsx';
import { Button } from '@critical-mass/ui/Button.tsx';
import { Dialog } from '@critical-mass/ui/Dialog.tsx';
import { useWords } from '../words/words.ts';
import { Announcer } from './Announcer.tsx';
import { Briefing } from './Briefing.tsx';
import { Coach } from './coach.ts';
import { Ending } from './Ending.tsx';
import { followHelp } from './follow-help.ts';
import { Gauges } from './Gauges.tsx';
import { CommandBox } from './input/CommandBox.tsx';
import { pressFor } from './input/controls.ts';
import { Pad } from './input/Pad.tsx';
import { useGamepad } from './input/useGamepad.ts';
import { useKeyboard } from './input/useKeyboard.ts';
import { MessageLine } from './MessageLine.tsx';
import './play.css';
import type { Player } from './player.ts';
import { Timeline } from './Timeline.tsx';
import { Playfield } from './view/Playfield.tsx';

const AdviceMarks = lazy(() => import('./AdviceLine.tsx').then((all) => ({ default: all.AdviceMarks })));
const ReplayBar = lazy(() => import('./ReplayBar.tsx'));

const Aside = memo(function Aside({ player, onPlayed }: { player: Player; onPlayed?: () => void }) {
  return (
    <Briefing level={player.level}>
      <CommandBox player={player} onPlayed={onPlayed} />
      <div className="cluster switches">
        <Switch name="hasForecast" />
        <Switch name="hasSound" />
      </div>
    </Briefing>
  );
});

interface Props {
  player: Player;
  caption?: string;
  /** Buttons for the top bar. */
  actions?: ReactNode;
  /** Shown under the top bar. */
  notice?: ReactNode;
  onward?: ReactNode;
  summary?: ReactNode;
}

export function PlayScreen({ player, caption, actions, notice, onward, summary }: Props) {
  const { app, play, solver } = useWords();
  const playback = useStore(player.store, (state) => state.playback);
  const coach = useMemo(() => new Coach(player), [player]);
  const { advice } = useStore(coach.store);
  const warnsOfLoss = useSettings((settings) => settings.warnsOfLoss);
  useEffect(() => coach.watch(warnsOfLoss), [coach, warnsOfLoss]);
  useEffect(() => followHelp(player), [player]);
  const [isBriefing, setBriefing] = useState(false);
  const [looks, setLooks] = useState(0);
  const press = useMemo(() => pressFor(player, coach, () => setLooks((count) => count + 1)), [player, coach]);
  useKeyboard(press);
  useGamepad(press);
  const title = player.level.title || app.untitled;
  return (
    <div className="screen">
      <TopBar title={title} caption={caption}>
        <Button
          icon={Lightbulb}
          show="shrinks"
          label={solver.hint}
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => press('hint')}
        />
        <Button
          icon={Info}
          show="icon"
          className="narrow-only"
          label={play.about}
          onClick={() => setBriefing(true)}
        />
        {actions}
      </TopBar>
      {notice}
      <main className="play">
        <Gauges player={player} />
        <Playfield player={player} mustShow={advice && 'hint' in advice ? advice.hint.nudge.cell : undefined}>
          <Suspense>{advice && <AdviceMarks advice={advice} game={player.session.now.game} />}</Suspense>
        </Playfield>
        <Ending {...{ player, onward, summary }} />
        <MessageLine player={player} coach={coach} />
        <Announcer player={player} looks={looks} />
        <Timeline player={player} />
        {playback ? (
          <Suspense fallback={<div className="pad" />}>
            <ReplayBar player={player} playback={playback} />
          </Suspense>
        ) : (
          <Pad player={player} press={press} />
        )}
        <div className="aside wide-only">
          <Aside player={player} />
        </div>
      </main>
      {isBriefing && (
        <Dialog title={title} onClose={() => setBriefing(false)}>
          <Aside player={player} onPlayed={() => setBriefing(false)} />
        </Dialog>
      )}
    </div>
  );
}
