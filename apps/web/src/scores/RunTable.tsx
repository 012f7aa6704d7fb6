import { FameTable } from '@critical-mass/fame/FameTable.tsx';
import { LinkButton } from '@critical-mass/ui/Button.tsx';
import { href } from '@critical-mass/ui/route.ts';
import { Eye, Lightbulb } from 'lucide-react';
import { useWords } from '../words/words.ts';
import { runs as shelf, type Run } from './runs.ts';

interface Props {
  runs: readonly Run[];
  most: number;
  ownId?: string;
  /** A campaign room's runs are watched in the campaign. */
  campaignRoom?: string | null;
}

/** One room's hall of fame, where each run can be watched. */
export function RunTable({ runs, most, ownId, campaignRoom }: Props) {
  const { scores, solver } = useWords();
  const replayOf = ({ level, moves, name, isHinted }: Run) => {
    const run = { moves, ...(name && { name }), ...(isHinted && { hinted: '1' }) };
    return campaignRoom
      ? href('campaign', { room: campaignRoom, ...run })
      : href('play', { json: JSON.stringify(level), ...run });
  };
  return (
    <FameTable
      entries={runs}
      most={most}
      ownId={ownId}
      mark={(run) => (
        <>
          {run.isHinted && <Lightbulb size={15} role="img" aria-label={scores.hinted} />}{' '}
          {shelf.isUnsaved(run.id) && <span className="plate bad">{scores.unsaved}</span>}
        </>
      )}
      extra={{
        heading: <span className="spoken">{solver.watch}</span>,
        cell: (run) => (
          <LinkButton icon={Eye} show="icon" tone="quiet" label={solver.watch} href={replayOf(run)} />
        ),
      }}
    />
  );
}
