import { seek, type Frame } from '@critical-mass/core';
import { Button } from '@critical-mass/ui/Button.tsx';
import { GitBranch } from 'lucide-react';
import { useStore } from 'zustand';
import { useWords } from '../surroundings.ts';
import { allFrames, type Player } from '../player.ts';

/** In rising order of interest: where marks crowd together, the later kind is shown. */
const MARKS = [
  'pushed',
  'consumed',
  'dropped',
  'lit',
  'annihilated',
  'exploded',
  'restart',
  'killed',
  'escaped',
];
const SLOTS = 80;

function rankOf({ cause, events }: Frame): number {
  return cause === 'restart'
    ? MARKS.indexOf(cause)
    : events.reduce((rank, { type }) => Math.max(rank, MARKS.indexOf(type)), -1);
}

export function Timeline({ player }: { player: Player }) {
  const { play, game } = useWords();
  const session = useStore(player.store, (state) => state.session);
  const other = useStore(player.store, ({ abandoned }) => abandoned[0]);
  const frames = allFrames(session);
  const last = frames.length - 1;
  const slots = new Map<number, number>();
  for (const frame of frames.slice(1)) {
    const rank =
      frame.events.length === 1 && frame.cause !== 'drop' && frame.cause !== 'restart' ? -1 : rankOf(frame);
    const slot = Math.round((frame.depth / last) * SLOTS);
    if (rank > (slots.get(slot) ?? -1)) slots.set(slot, rank);
  }
  // One path for each sort of mark, as every move shifts them all.
  const paths: string[] = [];
  for (const [slot, rank] of slots) paths[rank] = `${paths[rank] ?? ''}M${slot} 4v.1`;
  return (
    <div className="timeline">
      <div className="track">
        <svg className="marks" viewBox={`0 0 ${SLOTS} 8`} preserveAspectRatio="none" aria-hidden>
          {paths.map((path, rank) => (
            <path key={rank} className={`mark-${MARKS[rank] ?? ''}`} d={path} />
          ))}
        </svg>
        <input
          type="range"
          aria-label={play.timeline}
          aria-valuetext={game.seconds(session.now.game.time)}
          max={last}
          value={session.now.depth}
          disabled={last === 0}
          onChange={({ target }) => player.travel((now) => seek(now, target.valueAsNumber - now.now.depth))}
          // After a drag, the arrow keys belong to Homer again.
          onPointerUp={({ currentTarget }) => currentTarget.blur()}
        />
      </div>
      {other && (
        <Button
          icon={GitBranch}
          show="icon"
          label={play.otherLine(other.session.now.game.time)}
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => player.switchLine()}
        />
      )}
    </div>
  );
}
