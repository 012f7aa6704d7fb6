import { Info, RotateCcw, Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { TopBar } from '../app/TopBar.tsx';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { useWords } from '../words/words.ts';
import { Briefing, hasOwnRules } from './Briefing.tsx';
import { GameView } from './GameView.tsx';
import { Gauges } from './Gauges.tsx';
import { Pad } from './Pad.tsx';
import './play.css';
import type { Player } from './player.ts';
import { useKeyboard } from './useKeyboard.ts';

interface Props {
  player: Player;
  /** Buttons for the top bar. */
  actions?: ReactNode;
  /** What to offer after an escape. */
  afterEscape?: ReactNode;
}

export function PlayScreen({ player, actions, afterEscape }: Props) {
  const { app, play, game: said } = useWords();
  const { session, refusal } = useStore(player.store);
  const [isBriefing, setBriefing] = useState(false);
  useKeyboard(player);
  const { level } = player;
  const { game, events } = session.now;
  const title = level.title || app.untitled;
  return (
    <div className="screen">
      <TopBar title={title}>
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
        <GameView level={level} frame={session.now} />
        <div className="ending-place" role="alert">
          {game.status !== 'playing' && (
            <div className={`ending card stack ${game.status}`}>
              <h2>{said.ending(game, events)}</h2>
              <div className="cluster">
                {game.status === 'escaped' ? (
                  afterEscape
                ) : (
                  <Button icon={Undo2} tone="primary" label={play.takeBack} onClick={player.undo} />
                )}
                <Button icon={RotateCcw} label={play.again} onClick={player.restart} />
              </div>
            </div>
          )}
        </div>
        <p className="message" role="status">
          {refusal ? said.refusal(refusal) : <span className="soft wide-only">{play.keys}</span>}
        </p>
        <Pad player={player} />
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
