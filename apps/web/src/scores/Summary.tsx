import { commandsOf } from '@critical-mass/core';
import { contentKey, makeMoves, parOf, single } from '@critical-mass/level';
import { Share2 } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import { useRoute } from '../app/route.ts';
import { changeSettings, LONGEST_NAME, useSettings } from '../app/settings.ts';
import type { Player } from '../play/player.ts';
import { useShelf } from '../storage/useShelf.ts';
import { Button } from '../ui/Button.tsx';
import { useWords } from '../words/words.ts';
import { ranked, renameRun, runOf, runs, starsFor } from './runs.ts';
import { RunTable } from './RunTable.tsx';
import { Stars } from './Stars.tsx';

const ShareDialog = lazy(() => import('../share/ShareDialog.tsx'));

/** How good an escape was, and where it stands among the room's others. */
export default function Summary({ player }: { player: Player }) {
  const { scores, game } = useWords();
  const { level, session } = player;
  const { time } = session.now.game;
  const [par] = useState(() => parOf(level));
  const [isSharing, setSharing] = useState(false);
  const name = useSettings((settings) => settings.playerName);
  const best = ranked(useShelf(runs)?.records ?? []).get(contentKey(level)) ?? [];
  const own = runOf(player);
  const campaignRoom = useRoute(({ screen, params }) => (screen === 'campaign' ? params.get('room') : null));
  const figures = [
    [scores.time, game.seconds(time)],
    [scores.par, par === null ? '–' : game.seconds(par)],
    [scores.score, level.rules.timeLimit - time],
  ];
  return (
    <div className="stack summary">
      <div className="cluster">
        <Stars count={starsFor(time, par)} size={32} />
        <dl className="figures">
          {figures.map(([label, value]) => (
            <div key={label}>
              <dt className="plate">{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      </div>
      {best.length > 0 && <RunTable runs={best} most={3} ownId={own?.id} campaignRoom={campaignRoom} />}
      <div className="cluster">
        {own && (
          <input
            className="grow"
            aria-label={scores.yourName}
            placeholder={scores.yourName}
            maxLength={LONGEST_NAME}
            value={name}
            onChange={({ target }) => {
              changeSettings({ playerName: target.value });
              renameRun(player, target.value);
            }}
          />
        )}
        <Button icon={Share2} label={scores.shareRun} onClick={() => setSharing(true)} />
      </div>
      <Suspense>
        {isSharing && (
          <ShareDialog
            content={single(level)}
            moves={makeMoves(commandsOf(session))}
            onClose={() => setSharing(false)}
          />
        )}
      </Suspense>
    </div>
  );
}
