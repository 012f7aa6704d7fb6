import { standardRoom } from '@critical-mass/campaign';
import { FolderOpen, LibraryBig, Pencil, Play } from 'lucide-react';
import { useState } from 'react';
import { href } from '../app/route.ts';
import { TopBar } from '../app/TopBar.tsx';
import { Thumbnail } from '../art/Thumbnail.tsx';
import { showOpenDialog } from '../open/opening.ts';
import { Button, LinkButton } from '../ui/Button.tsx';
import { useWords } from '../words/words.ts';
import './home.css';

export function HomeScreen() {
  const { app, home, open, library } = useWords();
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
                <LinkButton icon={Pencil} href={href('edit')} label={home.design} />
                <LinkButton icon={LibraryBig} href={href('rooms')} label={library.title} />
              </div>
            </div>
            <Thumbnail picture={room} size={400} />
          </section>
        </div>
      </main>
    </div>
  );
}
