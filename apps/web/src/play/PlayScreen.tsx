import { hasOwnRules } from '@critical-mass/level';
import { Info, Lightbulb, RotateCcw, Undo2 } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { TopBar } from '../app/TopBar.tsx';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { useWords } from '../words/words.ts';
import { Briefing } from './Briefing.tsx';
import { AdviceLine, AdviceMarks } from './AdviceLine.tsx';
import { Coach } from './coach.ts';
import { ReplayBar } from './ReplayBar.tsx';
import { GameView } from './GameView.tsx';
import { Gauges } from './Gauges.tsx';
import { Pad } from './Pad.tsx';
import './play.css';
import type { Player } from './player.ts';
import { useKeyboard } from './useKeyboard.ts';

interface Props {
  player: Player;
  caption?: string;
  /** Buttons for the top bar. */
  actions?: ReactNode;
  /** What to offer after an escape. */
  afterEscape?: ReactNode;
}

export function PlayScreen({ player, caption, actions, afterEscape }: Props) {
  const { app, play, solver, game: said } = useWords();
  const { session, refusal, playback } = useStore(player.store);
  const coach = useMemo(() => new Coach(player), [player]);
  const { advice } = useStore(coach.store);
  useEffect(() => coach.watch(true), [coach]);
  const [isBriefing, setBriefing] = useState(false);
  useKeyboard(player, coach);
  const { level } = player;
  const { game, events } = session.now;
  const title = level.title || app.untitled;
  return (
    <div className="screen">
      <TopBar title={title} caption={caption}>
        <Button icon={Lightbulb} show="shrinks" label={solver.hint} onClick={() => void coach.hint()} />
        <Button
          icon={Info}
          show="icon"
          className="narrow-only"
          tone={hasOwnRules(level) ? 'primary' : undefined}
          label={play.about}
          onClick={() => setBriefing(true)}
        />
        {actions}
      </TopBar>
      <main className="play">
        <Gauges game={game} />
        <GameView level={level} frame={session.now}>
          <AdviceMarks advice={advice} game={game} />
        </GameView>
        <div className="ending-place" role="alert">
          {game.status !== 'playing' && (
            <div className={`ending card stack ${game.status}`}>
              <h2>{said.ending(game, events)}</h2>
              <div className="cluster">
                {game.status === 'escaped' ? (
                  afterEscape
                ) : (
                  <Button icon={Undo2} tone="primary" label={play.takeBack} onClick={() => player.undo()} />
                )}
                <Button icon={RotateCcw} label={play.again} onClick={() => player.restart()} />
              </div>
            </div>
          )}
        </div>
        <p className="message" role="status">
          {refusal && advice?.type !== 'lost' ? (
            said.refusal(refusal)
          ) : advice ? (
            <AdviceLine {...{ coach, advice, game }} />
          ) : (
            <span className="soft wide-only">{play.keys}</span>
          )}
        </p>
        {playback ? <ReplayBar player={player} playback={playback} /> : <Pad player={player} />}
        <div className="aside wide-only">
          <Briefing level={level} />
        </div>
      </main>
      {isBriefing && (
        <Dialog title={title} onClose={() => setBriefing(false)}>
          <Briefing level={level} />
        </Dialog>
      )}
    </div>
  );
}
