import { Info, Lightbulb } from 'lucide-react';
import { lazy, memo, Suspense, useEffect, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { Briefing } from '@critical-mass/player/instruments/Briefing.tsx';
import type { Offer } from '@critical-mass/player/offer.ts';
import type { Player } from '@critical-mass/player/player.ts';
import { PlayerView } from '@critical-mass/player/PlayerView.tsx';
import { Button } from '@critical-mass/ui/Button.tsx';
import { Dialog } from '@critical-mass/ui/Dialog.tsx';
import { href } from '@critical-mass/ui/route.ts';
import { TopBar } from '../app/TopBar.tsx';
import { Switch } from '../settings/Switch.tsx';
import { useWords } from '../words/words.ts';
import { followHelp } from './follow-help.ts';
import { useOwnRules } from './own-rules.ts';
import './screen.css';
import { useCoach } from './useCoach.ts';

const CommandBox = lazy(async () => ({
  default: (await import('@critical-mass/player/input/CommandBox.tsx')).CommandBox,
}));

const Aside = memo(function Aside({
  player,
  onPlayed,
  children,
}: {
  player: Player;
  onPlayed?: () => void;
  children: ReactNode;
}) {
  const { app } = useWords();
  const isReplay = useStore(player.store, ({ playback }) => playback !== null);
  return (
    <Briefing
      level={player.level}
      isReplay={isReplay}
      hasOwnRules={useOwnRules(player.level)}
      guide={<a href={href('guide')}>{app.howToPlay}</a>}
    >
      {children}
      <Suspense>{!isReplay && <CommandBox player={player} onPlayed={onPlayed} />}</Suspense>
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
  /** Shown with the room's text. */
  extra?: ReactNode;
  onward?: Offer;
  summary?: ReactNode;
}

/** A player in the app's frame, with the page to itself. */
export function PlayScreen({ player, caption, actions, notice, extra, onward, summary }: Props) {
  const { app, hints } = useWords();
  const isReplay = useStore(player.store, ({ playback }) => playback !== null);
  const coach = useCoach(player);
  const hasOwnRules = useOwnRules(player.level);
  useEffect(() => followHelp(player), [player]);
  const [isBriefing, setBriefing] = useState(false);
  const title = player.level.title || app.untitled;
  return (
    <div className="screen">
      <TopBar title={title} caption={caption}>
        {!isReplay && (
          <Button
            icon={Lightbulb}
            show="shrinks"
            label={hints.hint}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => void coach.hint()}
          />
        )}
        <Button
          icon={Info}
          show="icon"
          className="narrow-only"
          label={app.aboutRoom}
          onClick={() => setBriefing(true)}
        />
        {actions}
      </TopBar>
      {notice}
      <main className="player-place">
        <PlayerView {...{ player, coach, hasOwnRules, onward, summary }} keysFrom={window} takesFocus>
          <div className="aside wide-only">
            <Aside player={player}>{extra}</Aside>
          </div>
        </PlayerView>
      </main>
      {isBriefing && (
        <Dialog title={title} onClose={() => setBriefing(false)}>
          <Aside player={player} onPlayed={() => setBriefing(false)}>
            {extra}
          </Aside>
        </Dialog>
      )}
    </div>
  );
}
