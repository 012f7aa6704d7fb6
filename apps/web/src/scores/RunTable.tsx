import { Crown, Eye, Lightbulb } from 'lucide-react';
import { href } from '../app/route.ts';
import { LinkButton } from '../ui/Button.tsx';
import { useWords } from '../words/words.ts';
import type { Run } from './runs.ts';
import './scores.css';

interface Props {
  runs: readonly Run[];
  most: number;
  ownId?: string;
  /** A campaign room's runs are watched in the campaign. */
  campaignRoom?: string | null;
}

/** One room's hall of fame: its best runs, and the player's latest wherever that stands. */
export function RunTable({ runs, most, ownId, campaignRoom }: Props) {
  const { scores, app, solver } = useWords();
  return (
    <table className="runs">
      <thead className="plate">
        <tr>
          {[scores.place, scores.name, scores.date, scores.score].map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
          <th>
            <span className="spoken">{solver.watch}</span>
          </th>
        </tr>
      </thead>
      <tbody>
        {runs.map(
          (run, index) =>
            (index < most || run.id === ownId) && (
              <tr key={run.id} className={index === 0 ? 'first' : undefined} aria-current={run.id === ownId}>
                <td>
                  {index + 1} {index === 0 && <Crown size={14} aria-hidden />}
                </td>
                <td>
                  <bdi>{run.name || scores.nobody}</bdi>{' '}
                  {run.isHinted && <Lightbulb size={15} role="img" aria-label={scores.hinted} />}
                </td>
                <td>{app.date(run.playedAt)}</td>
                <td>{run.score}</td>
                <td>
                  <LinkButton
                    icon={Eye}
                    show="icon"
                    tone="quiet"
                    label={solver.watch}
                    href={
                      campaignRoom
                        ? href('campaign', { room: campaignRoom, moves: run.moves })
                        : href('play', { json: JSON.stringify(run.level), moves: run.moves })
                    }
                  />
                </td>
              </tr>
            ),
        )}
      </tbody>
    </table>
  );
}
