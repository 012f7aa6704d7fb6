import { standardRoom } from '@critical-mass/campaign';
import { Pencil, Play } from 'lucide-react';
import { useState } from 'react';
import { href } from '../app/route.ts';
import { TopBar } from '../app/TopBar.tsx';
import { Thumbnail } from '../art/Thumbnail.tsx';
import { LinkButton } from '../ui/Button.tsx';
import { useWords } from '../words/words.ts';
import './home.css';

export function HomeScreen() {
  const { app, home } = useWords();
  const [room] = useState(standardRoom);
  return (
    <div className="screen">
      <TopBar title={app.name} />
      <main className="scroller">
        <div className="page">
          <section className="hero card">
            <div className="stack">
              <h2>{home.headline}</h2>
              <p>{home.story}</p>
              <div className="cluster">
                <LinkButton icon={Play} tone="primary" href={href('play')} label={home.play} />
                <LinkButton icon={Pencil} href={href('edit')} label={home.design} />
              </div>
            </div>
            <Thumbnail picture={room} size={400} />
          </section>
        </div>
      </main>
    </div>
  );
}
