import { Pause, Play } from 'lucide-react';
import { useState } from 'react';
import { href } from '@critical-mass/ui/route.ts';
import { Scroller } from '../app/Scroller.tsx';
import { IS_FILE } from '../app/edition.ts';
import { TopBar } from '../app/TopBar.tsx';
import { prefersStillness } from '@critical-mass/player/view/animator.ts';
import { Button, LinkButton } from '@critical-mass/ui/Button.tsx';
import { useWords } from '../words/workshop.ts';
import { demos } from './demos.ts';
import { LiveRoom } from './LiveRoom.tsx';

export default function GuideScreen() {
  const { app, guide, play, home } = useWords();
  const [rooms] = useState(demos);
  const [isRunning, setRunning] = useState(() => !prefersStillness());
  return (
    <div className="screen">
      <TopBar title={app.howToPlay}>
        <Button
          icon={isRunning ? Pause : Play}
          label={isRunning ? play.pause : play.resume}
          onClick={() => setRunning(!isRunning)}
        />
      </TopBar>
      <Scroller>
        <div className="page">
          <p className="card">{guide.goal}</p>
          <div className="guide-grid">
            {(Object.keys(rooms) as (keyof typeof rooms)[]).map((id) => (
              <section key={id} className="card stack">
                <LiveRoom demo={rooms[id]} isRunning={isRunning} />
                <h2>{guide.lessons[id][0]}</h2>
                <p>{guide.lessons[id][1]}</p>
              </section>
            ))}
            <section className="card stack">
              <h2>{play.controls}</h2>
              {guide.controls.map(([device, how]) => (
                <p key={device}>
                  <strong>{device}</strong> {how}
                </p>
              ))}
            </section>
          </div>
          <LinkButton
            icon={Play}
            tone="primary"
            href={href(IS_FILE ? '' : 'campaign')}
            label={IS_FILE ? home.play : home.campaign}
          />
        </div>
      </Scroller>
    </div>
  );
}
