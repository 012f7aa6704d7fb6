import { parOf, type Content, type Level } from '@critical-mass/level';
import { ArrowRight, LayoutGrid, Play, Settings } from 'lucide-react';
import { memo, useDeferredValue, useMemo } from 'react';
import { go, href } from '@critical-mass/ui/route.ts';
import { useStore } from 'zustand';
import { forgetScroll, Scroller } from '../app/Scroller.tsx';
import { IS_FILE } from '../app/edition.ts';
import SendResults from '../results/SendResults.tsx';
import { visitChanges, visitTo } from '../visits/visits.ts';
import { keyOf } from './room-key.ts';
import { TopBar } from '../app/TopBar.tsx';
import { Thumbnail } from '@critical-mass/player/art/Thumbnail.tsx';
import type { Look } from '@critical-mass/player/art/tiles.ts';
import { LookContext } from '@critical-mass/player/surroundings.ts';
import { earnedStars } from '../scores/earned-stars.ts';
import { ranked, runs, type Run } from '../scores/runs.ts';
import { Stars } from '../scores/Stars.tsx';
import { useShelf } from '@critical-mass/storage/useShelf.ts';
import { LinkButton } from '@critical-mass/ui/Button.tsx';
import { useWords } from '../words/words.ts';
import { PlayRoom } from './PlayRoom.tsx';
import { addressOf, RoomLink } from './RoomLink.tsx';
import './series.css';

export interface Section {
  readonly title: string;
  readonly look?: Look;
  readonly rooms: readonly { readonly id: string; readonly level: Level }[];
}

interface Props {
  title: string;
  sections: readonly Section[];
  /** The address of the list. A room's address adds its id. */
  list: string;
  roomId: string | null;
  moves?: string | null;
  /** Set for a pack, which has its own texts, and a designer. */
  shared?: Content;
  /** What is read once every room is escaped. A pack has its own. */
  ending?: string;
}

/** More than any screen shows. The rest follow without holding these up. */
const FIRST_CARDS = 60;

interface CardProps {
  list: string;
  id: string;
  level: Level;
  look?: Look;
  number: number;
  stars: number;
  best: Run | undefined;
  isRevised: boolean;
}

const RoomCard = memo(function RoomCard({
  list,
  id,
  level,
  look,
  number,
  stars,
  best,
  isRevised,
}: CardProps) {
  const { app, game, hints, scores } = useWords();
  return (
    <li className="card room-card">
      <RoomLink list={list} id={id}>
        <LookContext value={look}>
          <Thumbnail picture={level} size={176} />
        </LookContext>
        <h3>
          {number}. {level.title || app.untitled}
        </h3>
        <p className="cluster soft card-score">
          <Stars count={stars} size={18} />
          {best && `${game.seconds(best.time)}${best.isHinted ? ` · ${hints.hint}` : ''}`}
          {isRevised && <span className="plate warn">{scores.revised}</span>}
        </p>
      </RoomLink>
    </li>
  );
});

/** The keys of a pack's rooms that have changed since the player first opened it. */
function useRevised(shared: Content | undefined): ReadonlySet<string> {
  const changes = useStore(visitChanges);
  // Until this visit has been noted, working out the rooms' keys would hold the list up.
  return useMemo(
    () =>
      new Set(
        (shared && changes > 0 ? visitTo(shared) : undefined)?.rooms.flatMap(({ key, former }) =>
          former.length > 0 ? key : [],
        ),
      ),
    [shared, changes],
  );
}

function RoomSelect({ title, sections, list, shared, ending = shared?.pack?.ending }: Props) {
  const { scores, play, settings } = useWords();
  const revised = useRevised(shared);
  const { author, introduction } = shared?.pack ?? {};
  const listing = useShelf(runs);
  const shown = useDeferredValue(Infinity, FIRST_CARDS);
  const cards = useMemo(() => {
    const byRoom = ranked(listing?.records ?? []);
    const all = sections.flatMap(({ rooms }) => rooms);
    return new Map(
      all.map(({ id, level }, index) => {
        const made = byRoom.size > 0 ? byRoom.get(keyOf(level)) : undefined;
        return [
          id,
          { number: index + 1, best: made?.[0], stars: made ? earnedStars(made, parOf(level)) : 0 },
        ];
      }),
    );
  }, [listing, sections]);
  const done = [...cards.values()].filter((card) => card.best).length;
  const stars = [...cards.values()].reduce((sum, card) => sum + card.stars, 0);
  const [nextId] = [...cards].find(([, card]) => !card.best) ?? [];
  return (
    <div className="screen">
      <TopBar title={title} caption={author ? play.by(author) : undefined}>
        {IS_FILE && (
          <LinkButton icon={Settings} show="shrinks" href={href('settings')} label={settings.title} />
        )}
      </TopBar>
      <Scroller>
        <div className="page">
          {ending && !nextId && listing && (
            <section className="card stack pack-ending">
              <h2>{scores.theEnd}</h2>
              <p className="description">{ending}</p>
            </section>
          )}
          {introduction && <p className="card description">{introduction}</p>}
          <div className="card cluster">
            <div className="grow stack progress">
              <p>{scores.progress(done, cards.size, stars)}</p>
              <progress aria-label={scores.escapedRooms} value={done} max={cards.size} />
            </div>
            {shared && <SendResults content={shared} />}
            {nextId && (
              <LinkButton
                icon={Play}
                tone="primary"
                href={addressOf(list, nextId)}
                label={done > 0 ? scores.carryOn : scores.begin}
              />
            )}
          </div>
          {sections.map((section) => (
            <section key={section.title} className="stack">
              <h2 className={sections.length > 1 ? undefined : 'spoken'}>{section.title}</h2>
              <ul className="plain-list room-grid series">
                {section.rooms.slice(0, shown).map(({ id, level }) => {
                  const card = cards.get(id);
                  return (
                    card && (
                      <RoomCard
                        key={id}
                        look={section.look}
                        {...{ list, id, level }}
                        {...card}
                        isRevised={revised.size > 0 && revised.has(keyOf(level))}
                      />
                    )
                  );
                })}
              </ul>
            </section>
          ))}
        </div>
      </Scroller>
    </div>
  );
}

/** Whether the ending is earned once this room is escaped. */
function useEndsWith(
  level: Level | undefined,
  { sections, shared, ending = shared?.pack?.ending }: Props,
): boolean {
  const listing = useShelf(runs);
  return useMemo(() => {
    if (!level || !ending || !listing) return false;
    const escaped = ranked(listing.records);
    return sections.every(({ rooms }) =>
      rooms.every((each) => each.level === level || escaped.has(keyOf(each.level))),
    );
  }, [level, sections, ending, listing]);
}

/** The campaign or a pack: its list of rooms, or one of them in play. */
export default function Series(props: Props) {
  const { app, scores } = useWords();
  const { title, sections, list, roomId, moves, shared } = props;
  const rooms = sections.flatMap((section) =>
    section.rooms.map((room) => ({ ...room, section: section.title, look: section.look })),
  );
  const index = rooms.findIndex(({ id }) => id === roomId);
  const [room, following] = [rooms[index], rooms[index + 1]];
  const isLast = useEndsWith(room?.level, props);
  if (!room) return <RoomSelect {...props} />;
  const next =
    following && !isLast
      ? { icon: ArrowRight, label: app.nextRoom, onClick: () => go(addressOf(list, following.id)) }
      : {
          icon: LayoutGrid,
          label: isLast ? scores.theEnd : app.allRooms,
          onClick: () => {
            if (isLast) forgetScroll(list);
            go(list);
          },
        };
  const caption = `${index + 1}/${rooms.length} · ${room.section || title}`;
  return (
    <LookContext value={room.look}>
      <PlayRoom
        key={`${room.id} ${moves ?? ''}`}
        level={room.level}
        address={addressOf(list, room.id)}
        {...{ caption, list, next, moves, shared }}
      />
    </LookContext>
  );
}
