import { start } from '@critical-mass/core';
import { traceOf } from '@critical-mass/solver/insight';
import { Unlink } from 'lucide-react';
import { memo, useMemo } from 'react';
import { useStore } from 'zustand';
import { At, Region } from '@critical-mass/player/board/marks.tsx';
import { Route } from '@critical-mass/player/board/Route.tsx';
import { useStudy, useWorkbench } from '../workbench.ts';

export const SolverMarks = memo(function SolverMarks() {
  const { analysis, study } = useWorkbench();
  const shows = useStore(analysis.store, (state) => state.shows);
  const deadCells = useStore(analysis.store, (state) => state.deadCells);
  const broken = useStore(analysis.store, (state) => state.broken);
  const pieces = useStore(study.agenda.store, (entries) => entries.pieces?.result);
  const level = useStudy((state) => (shows.route ? state.level : null));
  const intended = useStudy((state) => (shows.route ? state.intended : null));
  const trace = useMemo(
    () => level && intended && traceOf(start(level).game, intended.commands),
    [level, intended],
  );
  return (
    <>
      {shows.dead && <Region className="dead" cells={deadCells} />}
      {pieces?.map(
        ({ cell, idle }) => idle && <At key={`${cell.x} ${cell.y}`} cell={cell} className={`idle ${idle}`} />,
      )}
      {trace && <Route trace={trace} />}
      {broken && (
        <At cell={broken.cell} className="break">
          <Unlink aria-hidden />
        </At>
      )}
    </>
  );
});
