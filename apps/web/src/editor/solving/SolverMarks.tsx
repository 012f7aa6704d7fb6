import { start } from '@critical-mass/core';
import { traceOf } from '@critical-mass/solver/insight';
import { Unlink } from 'lucide-react';
import { memo, useMemo } from 'react';
import { useStore } from 'zustand';
import { At, Region } from '../../board/marks.tsx';
import { Route } from '../../solver/Route.tsx';
import { reportOf } from '../report.ts';
import { useDraft, useWorkbench } from '../workbench.ts';

export const SolverMarks = memo(function SolverMarks() {
  const { analysis } = useWorkbench();
  const draft = useDraft();
  const shows = useStore(analysis.store, (state) => state.shows);
  const deadCells = useStore(analysis.store, (state) => state.deadCells);
  const broken = useStore(analysis.store, (state) => state.broken);
  const commands = useStore(analysis.store, ({ verdict }) =>
    verdict.verdict === 'solved' ? verdict.commands : null,
  );
  const isWanted = shows.route || shows.unused;
  const trace = useMemo(() => {
    const level = isWanted && commands && reportOf(draft).level;
    return level && traceOf(start(level).game, commands);
  }, [isWanted, draft, commands]);
  return (
    <>
      {shows.dead && <Region className="dead" cells={deadCells} />}
      {trace && shows.unused && <Region className="unused" cells={trace.unused} />}
      {trace && shows.route && <Route trace={trace} />}
      {broken && (
        <At cell={broken.cell} className="break">
          <Unlink aria-hidden />
        </At>
      )}
    </>
  );
});
