import { standardRoom } from '@critical-mass/campaign';
import { chapters } from '@critical-mass/campaign/chapters';
import {
  contentKey,
  makeLink,
  parOf,
  readLevel,
  single,
  toLevelFile,
  type Level,
} from '@critical-mass/level';
import { Play } from 'lucide-react';
import { memo, useMemo, useState } from 'react';
import { go, href } from '@critical-mass/ui/route.ts';
import { Scroller } from '../app/Scroller.tsx';
import { TopBar } from '../app/TopBar.tsx';
import { Thumbnail } from '@critical-mass/player/art/Thumbnail.tsx';
import { useShelf } from '@critical-mass/storage/useShelf.ts';
import { Button, LinkButton } from '@critical-mass/ui/Button.tsx';
import { generatedTitle } from '../random/naming.ts';
import { useWords } from '../words/workshop.ts';
import { earnedStars } from './earned-stars.ts';
import { ranked, runs, type Run } from './runs.ts';
import { RunTable } from './RunTable.tsx';
import { Stars } from './Stars.tsx';

const PAGE = 20;

/** One of the app's own rooms. Only the campaign's have an id. */
interface Shipped {
  readonly id?: string;
  readonly level: Level;
}

const RoomFame = memo(function RoomFame({ best, shipped }: { best: readonly Run[]; shipped?: Shipped }) {
  const words = useWords();
  const { app, home } = words;
  const [first] = best;
  const played = useMemo(() => readLevel(first?.level).level, [first]);
  if (!played) return null;
  const title = generatedTitle(best, words);
  const renamed = shipped?.level ?? (title === undefined ? undefined : { ...played, title });
  const level = renamed ?? played;
  return (
    <section className="card stack">
      <div className="cluster fame-heading">
        <Thumbnail picture={played} size={64} />
        <div className="grow">
          <h2>{level.title || app.untitled}</h2>
          <Stars count={earnedStars(best, parOf(played))} size={18} />
        </div>
        <Button
          icon={Play}
          show="shrinks"
          label={home.play}
          onClick={() =>
            go(
              shipped?.id
                ? href('campaign', { room: shipped.id })
                : shipped
                  ? href('play')
                  : makeLink(single(level), ''),
            )
          }
        />
      </div>
      <RunTable
        runs={renamed ? best.map((run) => ({ ...run, level: toLevelFile(renamed) })) : best}
        most={10}
        campaignRoom={shipped?.id}
      />
    </section>
  );
});

export default function FameScreen() {
  const { scores, home, library, rooms: texts } = useWords();
  const listing = useShelf(runs);
  const [shown, setShown] = useState(PAGE);
  // The app's own room goes by its title in the present language, whichever it was played in.
  const shipped = useMemo(() => {
    const all: Shipped[] = [{ level: standardRoom(texts) }, ...chapters(texts).flatMap(({ rooms }) => rooms)];
    return new Map(all.map((room) => [contentKey(room.level), room]));
  }, [texts]);
  const latest = (best: readonly Run[]) => Math.max(...best.map((run) => run.playedAt));
  const rooms = useMemo(
    () => [...ranked(listing?.records ?? [])].sort(([, a], [, b]) => latest(b) - latest(a)),
    [listing],
  );
  return (
    <div className="screen">
      <TopBar title={scores.fame} />
      <Scroller>
        <div className="page narrow">
          {listing && rooms.length === 0 && (
            <div className="card stack">
              <p>{library.noRuns}</p>
              <LinkButton icon={Play} tone="primary" href={href('campaign')} label={home.campaign} />
            </div>
          )}
          {rooms.slice(0, shown).map(([key, best]) => (
            <RoomFame key={key} best={best} shipped={shipped.get(key)} />
          ))}
          {rooms.length > shown && <Button label={library.showMore} onClick={() => setShown(shown + PAGE)} />}
        </div>
      </Scroller>
    </div>
  );
}
