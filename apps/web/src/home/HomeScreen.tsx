import { standardRoom } from '@critical-mass/campaign';
import { CalendarDays, Dices, FolderOpen, LibraryBig, Pencil, Play } from 'lucide-react';
import { useState } from 'react';
import { go, href } from '../app/route.ts';
import { DifficultyChoice } from '../solver/DifficultyChoice.tsx';
import { randomSeed } from '../solver/random-room.ts';
import { TopBar } from '../app/TopBar.tsx';
import { Thumbnail } from '../art/Thumbnail.tsx';
import { showOpenDialog } from '../open/opening.ts';
import { Button, LinkButton } from '../ui/Button.tsx';
import { useWords } from '../words/words.ts';
import './home.css';

export function HomeScreen() {
  const { app, home, open, library, solver } = useWords();
  const [isChoosing, setChoosing] = useState(false);
  const [room] = useState(standardRoom);
  return (
    <div className="screen">
      <TopBar title={app.name}>
        <Button icon={FolderOpen} show="shrinks" label={open.title} onClick={() => showOpenDialog()} />
      </TopBar>
      <main className="scroller">
        <div className="page">
          <section className="hero card">
            <div className="stack">
              <h2>{home.headline}</h2>
              <p>{home.story}</p>
              <div className="cluster">
                <LinkButton icon={Play} tone="primary" href={href('play')} label={home.play} />
                <LinkButton icon={CalendarDays} href={href('daily')} label={solver.dailyRoom} />
                <Button icon={Dices} label={solver.randomRoom} onClick={() => setChoosing(true)} />
                <LinkButton icon={Pencil} href={href('edit')} label={home.design} />
                <LinkButton icon={LibraryBig} href={href('rooms')} label={library.title} />
              </div>
            </div>
            <Thumbnail picture={room} size={400} />
          </section>
        </div>
      </main>
      {isChoosing && (
        <DifficultyChoice
          onChoose={(difficulty) => go(href('random', { seed: String(randomSeed()), difficulty }))}
          onClose={() => setChoosing(false)}
        />
      )}
    </div>
  );
}
