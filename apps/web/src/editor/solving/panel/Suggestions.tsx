import { glyphAt } from '@critical-mass/core';
import { makeMoves, type Level } from '@critical-mass/level';
import type { Suggestion } from '@critical-mass/solver/analysis';
import { Button } from '@critical-mass/ui/Button.tsx';
import { toast } from '@critical-mass/ui/toast.ts';
import { useMemo } from 'react';
import { useStore } from 'zustand';
import { storedEscape, withIntended } from '../../../library/named-solutions.ts';
import { useWords } from '../../../words/workshop.ts';
import { Sheet } from '../../model/sheet.ts';
import { kindWithGlyph } from '../../pieces.tsx';
import { useStudy, useWorkbench } from '../../workbench.ts';
import { FewerDonuts } from './FewerDonuts.tsx';
import { focusPanel, Outcome, PreviewButton } from './parts.tsx';

const AIMS = ['cures', 'harder', 'rescues'] as const;

function Row({
  level,
  suggestion: { cell, glyph, effect, escape },
  onApplied,
}: {
  level: Level;
  suggestion: Suggestion;
  onApplied: () => void;
}) {
  const { suggestions: words, solutions: names } = useWords().analysis;
  const { editor, study } = useWorkbench();
  const difficulty = useStore(study.agenda.store, ({ rate }) => rate?.result ?? Infinity);
  const [old, kind] = [
    kindWithGlyph(level.kinds, glyphAt(level.rows, cell)),
    kindWithGlyph(level.kinds, glyph),
  ];
  const removal = old ? words.remove(old, cell) : '';
  const text = kind ? (old ? words.replace(old, kind, cell) : words.put(kind, cell)) : removal;
  const changed = useMemo(() => {
    const sheet = new Sheet(level.rows);
    sheet.put(cell, glyph);
    return { ...level, rows: sheet.result().rows };
  }, [level, cell, glyph]);
  const replacesSolution = useMemo(
    () => effect.type === 'harder' && changed.solution !== '' && !storedEscape(changed),
    [effect, changed],
  );
  function apply() {
    const moves = makeMoves(escape.commands);
    const needsSolution = replacesSolution || (effect.type === 'cure' && !storedEscape(changed));
    // A cure's escape is her own solution, mended. After any other change it is the solver's, and hers is kept beside it.
    const isHers = effect.type === 'cure' && study.store.getState().intended?.source !== 'solver';
    const solutions =
      needsSolution && (isHers ? { solution: moves } : withIntended(changed, moves, names.former));
    editor.edit({ rows: changed.rows, ...solutions });
    if (solutions && !isHers && level.solution) toast(words.newSolution(names.former));
    onApplied();
  }
  return (
    <li className="cluster listed">
      <PreviewButton
        id={text}
        preview={() => ({ rows: changed.rows, cells: [cell], caption: words.preview(text) })}
      >
        {text}{' '}
        <span className="soft">
          {effect.type === 'cure' && words.cured(effect.isProved)}
          {effect.type === 'harder' && words.harder(difficulty, effect.difficulty, escape.time)}
          {effect.type === 'escapable' && words.rescued(escape.time)}
          {replacesSolution && `. ${words.breaksSolution}`}
        </span>
      </PreviewButton>
      <Button label={words.apply} aria-label={`${words.apply}: ${text}`} onClick={apply} />
    </li>
  );
}

export function Suggestions() {
  const { suggestions: words, work } = useWords().analysis;
  const level = useStudy((state) => state.level);
  const { study } = useWorkbench();
  const entries = useStore(study.agenda.store);
  const aim = AIMS.find((each) => entries[each]);
  if (!level || !aim) return <p className="soft">{work.looking}</p>;
  const found = entries[aim]?.result ?? [];
  function close() {
    // What to do next is for her to say, so the list does not fill again under her finger.
    study.wish({ suggestions: false, cure: null });
    focusPanel()?.scrollTo(0, 0);
  }
  return (
    <>
      {aim === 'cures' && <FewerDonuts onApplied={close} />}
      <p className="soft">{words.aims[aim]}</p>
      <ul className="plain-list">
        {found.map((suggestion) => (
          <Row
            key={`${suggestion.cell.x} ${suggestion.cell.y}`}
            level={level}
            suggestion={suggestion}
            onApplied={close}
          />
        ))}
      </ul>
      <Outcome name={aim} conclusion={found.length > 0 ? '' : words.none} isFinal={found.length > 0} />
    </>
  );
}
