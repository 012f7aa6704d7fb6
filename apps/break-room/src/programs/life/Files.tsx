import { Button } from '@critical-mass/ui/Button.tsx';
import { download } from '@critical-mass/ui/download.ts';
import { pickFile } from '@critical-mass/ui/pick-file.ts';
import { useWindowEvent } from '@critical-mass/ui/useWindowEvent.ts';
import { Download, FolderOpen } from 'lucide-react';
import { useState } from 'react';
import { FileEncoding } from '../../desk/FileEncoding.tsx';
import { Refusal } from '../../desk/Remarks.tsx';
import type { Source, SourceProblem } from '../../desk/source.ts';
import { useDrop } from '../../desk/useDrop.ts';
import { sourceSayings } from '../../desk/words.ts';
import { JobProgress } from '../../kit/JobProgress.tsx';
import { say } from '../../kit/outcome.ts';
import { useJob } from '../../kit/useJob.ts';
import { useWording } from '../../kit/wording.ts';
import type { Opened } from './open.worker.ts';
import type { Plane } from './plane.ts';
import type { PatternProblem } from './faults.ts';
import { writeRle } from './rle.ts';
import { lifeWords, patternSayings } from './words.ts';

const createWorker = () => new Worker(new URL('./open.worker.ts', import.meta.url), { type: 'module' });

/** Opens a pattern that is chosen, dropped or pasted, and saves the one on the board. */
export function Files({ plane, onOpen }: { plane: Plane; onOpen: (plane: Plane) => void }) {
  const words = useWording(lifeWords);
  const sayings = { ...useWording(sourceSayings), ...useWording(patternSayings) };
  const job = useJob<Source, Opened>(createWorker);
  const [latest, setLatest] = useState<Source>('');
  const [problem, setProblem] = useState<SourceProblem | PatternProblem | null>(null);

  function open(source: Source) {
    setLatest(source);
    setProblem(null);
    job.start(source, (opened) => ('problem' in opened ? setProblem(opened.problem) : onOpen(opened.value)));
  }
  const openFile = (file: File) => open({ file });
  useDrop(openFile, true);
  useWindowEvent('paste', ({ target, clipboardData }) => {
    const text = clipboardData?.getData('text/plain');
    if (text && !(target instanceof HTMLInputElement)) open(text);
  });

  return (
    <>
      <div className="pair">
        <Button icon={FolderOpen} label={words.open} onClick={() => pickFile(openFile)} />
        <Button
          icon={Download}
          label={words.save}
          disabled={plane.size === 0}
          onClick={() => download('life.rle', new Blob([writeRle(plane)], { type: 'application/x-life' }))}
        />
      </div>
      {job.state.is !== 'idle' && <JobProgress of={{ ...job, again: () => open(latest) }} />}
      {problem && <Refusal>{say<SourceProblem | PatternProblem>(sayings, problem)}</Refusal>}
      {typeof latest !== 'string' && <FileEncoding of={latest} onChoose={open} />}
    </>
  );
}
