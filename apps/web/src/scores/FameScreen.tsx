import { chapters } from '@critical-mass/campaign/chapters';
import { contentKey, makeLink, parOf, readLevel, single, type Level } from '@critical-mass/level';
import { Play } from 'lucide-react';
import { memo, useMemo, useState } from 'react';
import { go, href } from '@critical-mass/ui/route.ts';
import { TopBar } from '../app/TopBar.tsx';
import { Thumbnail } from '@critical-mass/player/art/Thumbnail.tsx';
import { useShelf } from '@critical-mass/storage/useShelf.ts';
import { Button, LinkButton } from '@critical-mass/ui/Button.tsx';
import { useWords } from '../words/workshop.ts';
import { earnedStars } from './earned-stars.ts';
import { ranked, runs, type Run } from './runs.ts';
import { RunTable } from './RunTable.tsx';
import { Stars } from './Stars.tsx';

const PAGE = 20;

const RoomFame = memo(function RoomFame({
  best,
  shipped,
}: {
  best: readonly Run[];
  shipped?: { id: string; level: Level };
}) {
  const { app, home } = useWords();
  const [first] = best;
  const level = useMemo(() => readLevel(first?.level).level, [first]);
  if (!first || !level) return null;
  return (
    <section className="card stack">
      <div className="cluster fame-heading">
        <Thumbnail picture={level} size={64} />
        <div className="grow">
          <h2>{(shipped?.level ?? level).title || app.untitled}</h2>
          <Stars count={earnedStars(best, parOf(level))} size={18} />
        </div>
        <Button
          icon={Play}
          show="shrinks"
          label={home.play}
          onClick={() => go(shipped ? href('campaign', { room: shipped.id }) : makeLink(single(level), ''))}
        />
      </div>
      <RunTable runs={best} most={10} campaignRoom={shipped?.id} />
    </section>
  );
});

export default function FameScreen() {
  const { scores, home, library, rooms: texts } = useWords();
  const listing = useShelf(runs);
  const [shown, setShown] = useState(PAGE);
  // A campaign room goes by its title in the present language, whichever it was played in.
  const campaign = useMemo(
    () =>
      new Map(chapters(texts).flatMap(({ rooms }) => rooms.map((room) => [contentKey(room.level), room]))),
    [texts],
  );
  const latest = (best: readonly Run[]) => Math.max(...best.map((run) => run.playedAt));
  const rooms = useMemo(
    () => [...ranked(listing?.records ?? [])].sort(([, a], [, b]) => latest(b) - latest(a)),
    [listing],
  );
  return (
    <div className="screen">
      <TopBar title={scores.fame} />
      <main className="scroller">
        <div className="page narrow">
          {listing && rooms.length === 0 && (
            <div className="card stack">
              <p>{scores.noRuns}</p>
              <LinkButton icon={Play} tone="primary" href={href('campaign')} label={home.campaign} />
            </div>
          )}
          {rooms.slice(0, shown).map(([key, best]) => (
            <RoomFame key={key} best={best} shipped={campaign.get(key)} />
          ))}
          {rooms.length > shown && <Button label={library.showMore} onClick={() => setShown(shown + PAGE)} />}
        </div>
      </main>
    </div>
  );
}
