import { replay, start } from '@critical-mass/core';
import { commandsIn, LIMITS, parOf, type Level } from '@critical-mass/level';
import { Button } from '@critical-mass/ui/Button.tsx';
import { toast } from '@critical-mass/ui/toast.ts';
import { Flag, Trash2 } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { withFound, withIntended, type Solutions } from '../../../library/named-solutions.ts';
import { useWords } from '../../../words/workshop.ts';
import { useDraft, useReport, useWorkbench } from '../../workbench.ts';
import { focusPanel, WatchButton } from './parts.tsx';

interface RowProps {
  level: Level | null;
  moves: string;
  name: ReactNode;
  onRemove: () => void;
  /** Offered only while it escapes. */
  children?: ReactNode;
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
        {!isBroken && <span className="soft">{game.seconds(end.time)}</span>}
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
      {end && isBroken && <p className="soft warn">{words.broken}</p>}
      {!isBroken && children}
    </li>
  );
}

export function SolutionList() {
  const {
    analysis: { solutions: words },
    app,
    game,
  } = useWords();
  const { editor, analysis } = useWorkbench();
  const { solution, otherSolutions } = useDraft();
  const { level } = useReport();
  const best = useStore(analysis.store, ({ verdict }) => (verdict.verdict === 'solved' ? verdict : null));
  const stored = (level && parOf(level)) ?? Infinity;
  const par = Math.min(stored, best?.time ?? Infinity);
  function store(change: Solutions | null) {
    if (change) editor.edit(change);
    else toast(words.cannotKeep);
    focusPanel();
  }
  function remove(change: Partial<Solutions>) {
    editor.edit(change);
    focusPanel();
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
          />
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
            {level && (
              <Button
                label={words.makeIntended}
                onClick={({ detail }) => detail <= 1 && store(withIntended(level, moves, words.former))}
              />
            )}
          </Row>
        ))}
        {level && best && best.time < stored && (
          <li className="listed cluster">
            <strong className="grow">{words.solvers}</strong>
            <span className="soft">{game.seconds(best.time)}</span>
            <WatchButton commands={best.commands} show="icon" />
            <Button
              icon={Flag}
              label={words.storePar}
              onClick={() => store(withFound(level, best, words.solvers))}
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
