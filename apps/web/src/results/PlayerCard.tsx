import type { Level } from '@critical-mass/level';
import { Button, LinkButton } from '@critical-mass/ui/Button.tsx';
import { href } from '@critical-mass/ui/route.ts';
import { Eye, Flag, Trash2 } from 'lucide-react';
import { removeWithUndo } from '../library/remove.ts';
import { useWords } from '../words/workshop.ts';
import { AttemptText } from './AttemptText.tsx';
import { results, type ResultRecord } from './records.ts';
import type { Judged } from './tally.ts';

interface Props {
  record: ResultRecord;
  level: Level;
  attempts: readonly Judged[];
}

/** What one player did in a room, and said of it. */
export function PlayerCard({ record, level, attempts }: Props) {
  const { results: words, analysis, solver, app } = useWords();
  const name = record.name || words.anonymous;
  const hasFinished = attempts.some(({ followed }) => followed.ending === 'escaped');
  return (
    <li className="card stack player-card">
      <div className="cluster">
        <h3 className="grow">
          <bdi>{name}</bdi>{' '}
          <span className={`plate ${hasFinished ? 'good' : 'warn'}`}>
            {hasFinished ? words.finished : words.unfinished}
          </span>
        </h3>
        {/* The second click of a double click would land on the next player. */}
        <Button
          icon={Trash2}
          show="icon"
          tone="quiet"
          label={words.remove(name)}
          onClick={({ detail }) => detail <= 1 && void removeWithUndo(results, record.id, name)}
        />
      </div>
      <p className="soft">
        {[app.dateTime(record.sentAt), record.rating && words.ratings[record.rating]]
          .filter(Boolean)
          .join(' · ')}
      </p>
      {record.comment && <blockquote dir="auto">{record.comment}</blockquote>}
      <ol className="attempts">
        {attempts.map(({ attempt, followed, skipped, beatsPar }) => (
          <li key={attempt.at}>
            <div className="cluster">
              <div className="grow">
                <AttemptText attempt={attempt} followed={followed} />
                {[
                  ...skipped.map((event) => words.skipsIdea(analysis.story.event(event, level))),
                  ...(beatsPar ? [words.beatsPar] : []),
                ].map((flag) => (
                  <p key={flag} className="flag bad">
                    <Flag aria-hidden size={16} /> {flag}
                  </p>
                ))}
              </div>
              <LinkButton
                icon={Eye}
                show="shrinks"
                label={solver.watch}
                href={href('results', { watch: record.id, at: String(attempt.at) })}
              />
            </div>
          </li>
        ))}
      </ol>
    </li>
  );
}
