import { parOf, type Level } from '@critical-mass/level';
import { useMemo } from 'react';
import { useWords } from '../words/workshop.ts';
import { levelOf, type RoomRecord } from './records.ts';
import { useFinding } from './survey.ts';

function Facts({ level }: { level: Level }) {
  const { facts } = useWords().analysis;
  const finding = useFinding(level);
  const stored = useMemo(() => parOf(level), [level]);
  const par = Math.min(stored ?? Infinity, finding?.best?.time ?? Infinity);
  if (finding?.verdict === 'unsolvable') return <span className="bad">{facts.impossible}</span>;
  if (par === Infinity) return finding === undefined ? facts.checking : facts.notFound;
  return (
    <>
      <span className="good">{facts.escapable}</span> · <span>{facts.par(par)}</span>
      {finding?.difficulty && (
        <>
          {' '}
          · <span title={facts.estimate}>{facts.difficulty(finding.difficulty)}</span>
        </>
      )}
    </>
  );
}

/** A room's verdict, par and difficulty, for its card or its row. */
export function RoomFacts({ record }: { record: RoomRecord }) {
  const { library } = useWords();
  const level = levelOf(record);
  return (
    <span className="soft room-facts">
      {level ? <Facts level={level} /> : <span className="plate bad">{library.hasErrors}</span>}
    </span>
  );
}
