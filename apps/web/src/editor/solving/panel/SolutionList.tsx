import { replay, start } from '@critical-mass/core';
import { commandsIn, LIMITS, parOf, type Level } from '@critical-mass/level';
import { Button } from '@critical-mass/ui/Button.tsx';
import { toast } from '@critical-mass/ui/toast.ts';
import { Flag, Trash2, Wrench } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { withEscape, withIntended, type Solutions } from '../../../library/named-solutions.ts';
import { useWords } from '../../../words/workshop.ts';
import { useReport } from '../../report.ts';
import { useDraft, useStudy, useWorkbench } from '../../workbench.ts';
import { WatchButton } from './parts.tsx';

interface RowProps {
  level: Level | null;
  moves: string;
  name: ReactNode;
  onRemove: () => void;
  children: (isBroken: boolean) => ReactNode;
}

function Row({ level, moves, name, onRemove, children }: RowProps) {
  const {
    analysis: { solutions: words },
    game,
  } = useWords();
  const commands = useMemo(() => commandsIn(moves), [moves]);
  const end = level && replay(start(level).game, commands);
  const isBroken = end?.status !== 'escaped';
  return (
    <li className="listed">
      <div className="cluster">
        {name}
        <WatchButton commands={commands} show="icon" />
        {/* The second click of a double click would land on the next solution. */}
        <Button
          icon={Trash2}
          show="icon"
          tone="quiet"
          label={words.remove}
          onClick={({ detail }) => detail <= 1 && onRemove()}
        />
      </div>
      <div className="cluster">
        <span className={`soft grow ${isBroken ? 'warn' : ''}`}>
          {end && (isBroken ? words.broken : game.seconds(end.time))}
        </span>
        {children(isBroken)}
      </div>
    </li>
  );
}

export function SolutionList() {
  const {
    analysis: { solutions: words },
    app,
  } = useWords();
  const { editor, analysis, study } = useWorkbench();
  const { solution, otherSolutions } = useDraft();
  const { level } = useReport();
  const intended = useStudy((state) => state.intended);
  const best = useStore(analysis.store, ({ verdict }) => (verdict.verdict === 'solved' ? verdict : null));
  const stored = (level && parOf(level)) ?? Infinity;
  const par = Math.min(stored, best?.time ?? Infinity);
  const store = (change: Solutions | null) => (change ? editor.edit(change) : toast(words.cannotKeep));
  function remove(change: Partial<Solutions>) {
    editor.edit(change);
    const after = editor.draft;
    toast(words.removed, { action: { label: app.undo, run: () => editor.draft === after && editor.undo() } });
  }
  const rename = (index: number, name: string) =>
    editor.edit(
      { otherSolutions: otherSolutions.map((each, at) => (at === index ? { ...each, name } : each)) },
      { typingIn: `solution ${index}` },
    );
  return (
    <>
      <ul className="plain-list">
        {solution && (
          <Row
            level={level}
            moves={solution}
            name={<strong className="grow">{words.intended}</strong>}
            onRemove={() => remove({ solution: '' })}
          >
            {() =>
              intended?.source === 'mended' && (
                <Button
                  icon={Wrench}
                  label={words.storeMended}
                  onClick={() => editor.edit({ solution: intended.moves })}
                />
              )
            }
          </Row>
        )}
        {otherSolutions.map(({ name, moves }, index) => (
          <Row
            key={index}
            {...{ level, moves }}
            name={
              <input
                className="grow"
                aria-label={words.name}
                placeholder={words.unnamed}
                maxLength={LIMITS.solutionName}
                value={name}
                onChange={({ target }) => rename(index, target.value)}
              />
            }
            onRemove={() => remove({ otherSolutions: otherSolutions.toSpliced(index, 1) })}
          >
            {(isBroken) =>
              level &&
              !isBroken && (
                <Button
                  tone="quiet"
                  label={words.makeIntended}
                  onClick={({ detail }) => detail <= 1 && store(withIntended(level, moves, words.former))}
                />
              )
            }
          </Row>
        ))}
        {level && best && best.time < stored && (
          <li className="listed cluster">
            <strong className="grow">{words.solvers}</strong>
            <WatchButton commands={best.commands} show="icon" />
            <Button
              icon={Flag}
              label={words.storePar}
              onClick={() => store(withEscape(level, best, words.solvers, study.mended))}
            />
          </li>
        )}
      </ul>
      <p className="soft">
        {!solution && otherSolutions.length === 0 && words.none} {par < Infinity && words.par(par)}
      </p>
    </>
  );
}
