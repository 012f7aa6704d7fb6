import { useIsAdviceDue } from '@critical-mass/ui/backup-advice.ts';
import { useCommonWords } from '@critical-mass/ui/language.ts';
import { Crown } from 'lucide-react';
import type { ReactNode } from 'react';
import './fame.css';

interface Entry {
  id: string;
  name: string;
  playedAt: number;
  score: number;
}

interface Props<T> {
  /** Best first. */
  entries: readonly T[];
  most: number;
  ownId?: string;
  /** Shown after the name. */
  mark?: (entry: T) => ReactNode;
  /** A column after the score. */
  extra?: { heading: ReactNode; cell: (entry: T) => ReactNode };
}

let firstOwnId: string | undefined;

/** The first score of a visit is the one to say what may become of it. */
const isFirstScore = (ownId?: string) => ownId !== undefined && (firstOwnId ??= ownId) === ownId;

/** The best entries, and the player's latest wherever that stands. */
export function FameTable<T extends Entry>({ entries, most, ownId, mark, extra }: Props<T>) {
  const { scores, app, storage } = useCommonWords();
  const isAdvising = useIsAdviceDue() && isFirstScore(ownId);
  return (
    <table className="runs">
      {isAdvising && <caption className="soft">{storage.notPromised}</caption>}
      <thead className="plate">
        <tr>
          {[scores.place, scores.name, scores.date, scores.score].map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
          {extra && <th>{extra.heading}</th>}
        </tr>
      </thead>
      <tbody>
        {entries.map(
          (entry, index) =>
            (index < most || entry.id === ownId) && (
              <tr
                key={entry.id}
                className={index === 0 ? 'first' : undefined}
                aria-current={entry.id === ownId}
              >
                <td>
                  {index + 1} {index === 0 && <Crown size={14} aria-hidden />}
                </td>
                <td>
                  <bdi>{entry.name || scores.nobody}</bdi> {mark?.(entry)}
                </td>
                <td>{app.date(entry.playedAt)}</td>
                <td>{entry.score}</td>
                {extra && <td>{extra.cell(entry)}</td>}
              </tr>
            ),
        )}
      </tbody>
    </table>
  );
}
