import { readLevel } from '@critical-mass/level';
import { Thumbnail } from '@critical-mass/player/art/Thumbnail.tsx';
import { useShelf } from '@critical-mass/storage/useShelf.ts';
import { Button } from '@critical-mass/ui/Button.tsx';
import { toast } from '@critical-mass/ui/toast.ts';
import { X } from 'lucide-react';
import { useMemo } from 'react';
import { useStore } from 'zustand';
import { earnedStars } from '../scores/earned-stars.ts';
import { ranked, runs, type Run } from '../scores/runs.ts';
import { useWords } from '../words/workshop.ts';
import { listVisits, visitChanges, writeVisit, type Visit } from '../visits/visits.ts';
import { CardList } from './CardList.tsx';

function VisitCard({ visit, byRoom }: { visit: Visit; byRoom: ReadonlyMap<string, readonly Run[]> }) {
  const { app, home, play, scores } = useWords();
  const cover = useMemo(() => readLevel(visit.cover).level, [visit]);
  const title = visit.title || (visit.pack ? app.untitledPack : app.untitled);
  const made = visit.rooms.map(({ key }) => byRoom.get(key) ?? []);
  const stars = made.reduce((sum, each) => sum + earnedStars(each, null), 0);
  const done = made.filter((each) => each.length > 0).length;
  const ofRoom = done > 0 ? scores.stars(stars) : home.visits.notEscaped;
  function remove() {
    writeVisit(visit.id, null);
    toast(home.visits.removed(title), {
      action: { label: app.undo, run: () => writeVisit(visit.id, visit) },
    });
  }
  return (
    <li className="card game-card visit-card">
      {cover && <Thumbnail picture={cover} size={56} />}
      <div className="grow">
        <h3>
          <a href={visit.address.startsWith('#/') ? visit.address : undefined}>{title}</a>
        </h3>
        {visit.author && <p className="soft game-source">{play.by(visit.author)}</p>}
        <p className="soft">{visit.pack ? scores.progress(done, made.length, stars) : ofRoom}</p>
      </div>
      {/* The second click of a double click would land on the next card. */}
      <Button
        icon={X}
        show="icon"
        tone="quiet"
        label={home.visits.remove(title)}
        onClick={({ detail }) => detail <= 1 && remove()}
      />
    </li>
  );
}

/** The rooms and packs that have been opened, with how far the player is in each. */
export function VisitList() {
  const { visits: words } = useWords().home;
  useStore(visitChanges);
  const listing = useShelf(runs);
  const byRoom = useMemo(() => ranked(listing?.records ?? []), [listing]);
  // Until the runs are read, every card would say that nothing has been escaped.
  if (!listing) return null;
  const cards = listVisits().map((visit) => <VisitCard key={visit.id} visit={visit} byRoom={byRoom} />);
  return <CardList title={words.title} cards={cards} />;
}
