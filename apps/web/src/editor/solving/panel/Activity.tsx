import { Button } from '@critical-mass/ui/Button.tsx';
import { CircleStop } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import type { JobName } from '../../../solver/jobs.ts';
import { useWords } from '../../../words/workshop.ts';
import { useWorkbench } from '../../workbench.ts';
import type { Entry } from '../agenda.ts';

const TICK_MS = 250;

function Elapsed({ entry: { beganAt, seconds }, label }: { entry: Entry; label: string }) {
  const [now, setNow] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setNow(performance.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return <progress aria-label={label} value={Math.max(0, now - beganAt) / 1000} max={seconds} />;
}

/** What the workers are at. It keeps its place when they are idle, so that nothing moves under a finger. */
export function Activity() {
  const { work, verdict } = useWords().analysis;
  const { analysis, study } = useWorkbench();
  const { phase, seconds, budget, positions } = useStore(analysis.store);
  const entries = useStore(study.agenda.store);
  const name = (Object.keys(entries) as JobName[]).find((each) => entries[each]?.phase === 'running');
  const entry = name && entries[name];
  const isSearching = phase === 'searching';
  function stop() {
    if (isSearching) analysis.stop();
    study.agenda.stop();
  }
  if (!entry && !isSearching) return <div className="activity resting" />;
  return (
    <div className="activity">
      <div className="grow">
        <p className="soft">{name ? work.doing[name] : verdict.progress(positions)}</p>
        {entry ? (
          <Elapsed entry={entry} label={work.doing[name]} />
        ) : (
          <progress aria-label={verdict.phases.searching} value={seconds} max={budget} />
        )}
      </div>
      <Button icon={CircleStop} label={work.stop} onClick={stop} />
    </div>
  );
}
