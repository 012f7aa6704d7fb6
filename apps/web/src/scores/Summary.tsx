import { commandsOf } from '@critical-mass/core';
import { contentKey, makeMoves, parOf, single } from '@critical-mass/level';
import { Share2 } from 'lucide-react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { useRoute } from '@critical-mass/ui/route.ts';
import { NameField } from '@critical-mass/fame/NameField.tsx';
import type { Player } from '@critical-mass/player/player.ts';
import { useShelf } from '@critical-mass/storage/useShelf.ts';
import { Button } from '@critical-mass/ui/Button.tsx';
import { IS_FILE } from '../app/edition.ts';
import { useWords } from '../words/words.ts';
import { earnedStars, starsFor } from './earned-stars.ts';
import { entryOf, ranked, renameRun, runOf, runs } from './runs.ts';
import { RunTable } from './RunTable.tsx';
import { Stars } from './Stars.tsx';

// A replay is a link, which the one-file player has nowhere to point.
const ShareDialog = IS_FILE ? null : lazy(() => import('../share/ShareDialog.tsx'));

interface Props {
  player: Player;
  /** Shown above the room's other runs. */
  lead?: ReactNode;
  children?: ReactNode;
}

/** How good an escape was, and where it stands among the room's others. */
export default function Summary({ player, lead, children }: Props) {
  const { scores, game } = useWords();
  const { level, session } = player;
  const { time } = session.now.game;
  const [par] = useState(() => parOf(level));
  const [isSharing, setSharing] = useState(false);
  const best = ranked(useShelf(runs)?.records ?? []).get(contentKey(level)) ?? [];
  const own = runOf(player);
  const ownId = own && best.find((run) => entryOf(run) === entryOf(own))?.id;
  // Matching a run that was made under an easier par earns no less than it did.
  const matched = best.filter((run) => run.time >= time);
  const stars = Math.max(starsFor(time, par), earnedStars(matched, par));
  const campaignRoom = useRoute(({ screen, params }) => (screen === 'campaign' ? params.get('room') : null));
  const figures = [
    [scores.time, game.seconds(time)],
    [scores.par, par === null ? '–' : game.seconds(par)],
    [scores.score, level.rules.timeLimit - time],
  ];
  return (
    <div className="stack summary">
      <div className="cluster">
        <Stars count={stars} size={32} />
        <dl className="figures">
          {figures.map(([label, value]) => (
            <div key={label}>
              <dt className="plate">{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      </div>
      {lead}
      <div className="cluster">
        {own && <NameField onChange={(name) => renameRun(player, name)} />}
        {own && ShareDialog && (
          <Button icon={Share2} label={scores.shareRun} onClick={() => setSharing(true)} />
        )}
        {children}
      </div>
      {best.length > 0 && <RunTable runs={best} most={3} ownId={ownId} campaignRoom={campaignRoom} />}
      {own?.isHinted && <p className="soft">{scores.whyHinted}</p>}
      <Suspense>
        {isSharing && ShareDialog && (
          <ShareDialog
            content={single(level)}
            replay={{
              moves: makeMoves(commandsOf(session)),
              name: runOf(player)?.name,
              isHinted: own?.isHinted,
            }}
            onClose={() => setSharing(false)}
          />
        )}
      </Suspense>
    </div>
  );
}
