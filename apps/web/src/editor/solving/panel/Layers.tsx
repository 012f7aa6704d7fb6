import { useStore } from 'zustand';
import { useWords } from '../../../words/workshop.ts';
import { useWorkbench } from '../../workbench.ts';
import { Outcome } from './parts.tsx';

function IdleCount() {
  const { layers } = useWords().analysis;
  const entry = useStore(useWorkbench().study.agenda.store, ({ pieces }) => pieces);
  if (!entry) return <p className="soft">{layers.needsVerdict}</p>;
  const pieces = entry.result ?? [];
  const [proved = 0, unrefuted = 0] = ['proved', 'unrefuted'].map(
    (how) => pieces.filter(({ idle }) => idle === how).length,
  );
  const open = pieces.filter(({ idle, matters }) => !idle && matters === null).length;
  return (
    <Outcome
      name="pieces"
      conclusion={layers.idleCount(proved, unrefuted, open)}
      isFinal={unrefuted + open === 0}
    />
  );
}

export function Layers() {
  const { layers } = useWords().analysis;
  const { analysis } = useWorkbench();
  const shows = useStore(analysis.store, (state) => state.shows);
  return (
    <>
      {(['route', 'dead', 'idle'] as const).map((layer) => (
        <label key={layer} className="check">
          <input
            type="checkbox"
            checked={shows[layer]}
            onChange={({ target }) =>
              analysis.store.setState({ shows: { ...shows, [layer]: target.checked } })
            }
          />
          <span className={`swatch ${layer}`} />
          {layers[layer]}
        </label>
      ))}
      {shows.dead && <p className="soft">{layers.deadNote}</p>}
      {shows.idle && <IdleCount />}
    </>
  );
}
