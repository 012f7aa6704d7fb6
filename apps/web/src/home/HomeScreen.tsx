import {
  BookOpen,
  Coffee,
  Dices,
  DoorOpen,
  FolderOpen,
  Info,
  LibraryBig,
  Pencil,
  Play,
  Settings,
  Trophy,
  type LucideIcon,
} from 'lucide-react';
import { useState } from 'react';
import { UpdateOffer } from '@critical-mass/ui/UpdateOffer.tsx';
import { go, href } from '@critical-mass/ui/route.ts';
import { Scroller } from '../app/Scroller.tsx';
import { TopBar } from '../app/TopBar.tsx';
import { Thumbnail } from '@critical-mass/player/art/Thumbnail.tsx';
import { STANDARD_KINDS } from '@critical-mass/core';
import { showOpenDialog } from '../open/opening.ts';
import { addressOf } from '../random/recipe.ts';
import { RoomChoice } from '../random/RoomChoice.tsx';
import { Button, LinkButton } from '@critical-mass/ui/Button.tsx';
import { useWords } from '../words/workshop.ts';
import { DailyTile } from './DailyTile.tsx';
import { describeGame } from './describe-game.ts';
import { GameList } from './GameList.tsx';
import './home.css';
import { TileFace } from './TileFace.tsx';
import { useGames } from './useGames.ts';
import { VisitList } from './VisitList.tsx';

const POSTER = {
  rows: ['#########', '#$..=..S#', '#...=.B.#', 'DJ.J@...#', '#....O.M#', '#==.$$..#', '#########'],
  kinds: STANDARD_KINDS,
};

export default function HomeScreen() {
  const words = useWords();
  const { app, home, open, library, random, guide, scores, settings } = words;
  const [isChoosing, setChoosing] = useState(false);
  const games = useGames();
  const latest = games.find(({ record, isRemoved }) => !isRemoved && (record.address ?? record.level));
  const unfinished = latest && describeGame(latest.record, words);
  const tile = (screen: keyof typeof home.lines, icon: LucideIcon, title: string) => (
    <a className="button tile" href={href(screen)}>
      <TileFace icon={icon} title={title} line={home.lines[screen]} />
    </a>
  );
  return (
    <div className="screen">
      <TopBar title={app.name}>
        <Button icon={FolderOpen} show="shrinks" label={open.title} onClick={() => showOpenDialog()} />
        <LinkButton icon={Settings} show="shrinks" href={href('settings')} label={settings.title} />
      </TopBar>
      <Scroller>
        <div className="page">
          <UpdateOffer />
          <section className="hero card">
            <div className="stack">
              <h2>{home.headline}</h2>
              <p>{home.story}</p>
              <div className="cluster">
                {unfinished && (
                  <LinkButton
                    icon={Play}
                    tone="primary"
                    href={unfinished.address}
                    label={home.continue(unfinished.title.replace(/^(.{40}).+/su, '$1…'))}
                  />
                )}
                <LinkButton
                  icon={unfinished ? undefined : Play}
                  tone={unfinished ? 'plain' : 'primary'}
                  href={href('campaign')}
                  label={home.campaign}
                />
                <LinkButton icon={Pencil} href={href('edit')} label={home.design} />
              </div>
            </div>
            <Thumbnail picture={POSTER} size={400} isTight />
          </section>
          <GameList games={games} />
          <VisitList />
          <nav className="tiles" aria-label={app.home}>
            {tile('guide', BookOpen, app.howToPlay)}
            <DailyTile />
            <button type="button" className="button tile" onClick={() => setChoosing(true)}>
              <TileFace icon={Dices} title={random.title} line={home.lines.random} />
            </button>
            {tile('play', DoorOpen, home.standardRoom)}
            {tile('rooms', LibraryBig, library.title)}
            {tile('fame', Trophy, scores.fame)}
          </nav>
          <div className="cluster side-links">
            <LinkButton icon={Coffee} tone="quiet" href="break-room/" label={home.breakRoom} />
            <LinkButton icon={Info} tone="quiet" href={href('about')} label={guide.about} />
          </div>
        </div>
      </Scroller>
      {isChoosing && (
        <RoomChoice
          onChoose={(recipe) => {
            // Back may come before the next screen has loaded, and finds this one as it was.
            setChoosing(false);
            go(addressOf(recipe));
          }}
          onClose={() => setChoosing(false)}
        />
      )}
    </div>
  );
}
