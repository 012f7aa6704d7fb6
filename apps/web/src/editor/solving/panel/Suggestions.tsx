import { glyphAt, replay, start } from '@critical-mass/core';
import { makeMoves, solutionOf, type Level } from '@critical-mass/level';
import type { Suggestion } from '@critical-mass/solver/analysis';
import { Button } from '@critical-mass/ui/Button.tsx';
import { useStore } from 'zustand';
import { useWords } from '../../../words/workshop.ts';
import { Sheet } from '../../model/sheet.ts';
import { kindWithGlyph } from '../../pieces.tsx';
import { useStudy, useWorkbench } from '../../workbench.ts';
import { Outcome, PreviewButton } from './parts.tsx';

const AIMS = ['cures', 'harder', 'rescues'] as const;

function Row({
  level,
  suggestion: { cell, glyph, effect, escape },
}: {
  level: Level;
  suggestion: Suggestion;
}) {
  const { suggestions: words } = useWords().analysis;
  const { editor, study } = useWorkbench();
  const difficulty = useStore(study.agenda.store, ({ rate }) => rate?.result ?? Infinity);
  const [old, kind] = [
    kindWithGlyph(level.kinds, glyphAt(level.rows, cell)),
    kindWithGlyph(level.kinds, glyph),
  ];
  const text =
    old && kind
      ? words.replace(old, kind, cell)
      : old
        ? words.remove(old, cell)
        : kind
          ? words.put(kind, cell)
          : '';
  const rows = () => {
    const sheet = new Sheet(level.rows);
    sheet.put(cell, glyph);
    return sheet.result().rows;
  };
  function apply() {
    const changed = { ...level, rows: rows() };
    const isBroken =
      level.solution !== '' && replay(start(changed).game, solutionOf(level)).status !== 'escaped';
    // A rescue may be by another way altogether, which must not pass for hers.
    const takesEscape = effect.type === 'cure' || (isBroken && effect.type === 'harder');
    // What to do next is for her to say, so the list does not fill again under her finger.
    study.wish({ suggestions: false, cure: null });
    editor.edit({ rows: changed.rows, ...(takesEscape && { solution: makeMoves(escape.commands) }) });
    document.querySelector<HTMLElement>('.panel-solver')?.focus();
  }
  return (
    <li className="cluster listed">
      <PreviewButton
        id={text}
        preview={() => ({ rows: rows(), cells: [cell], caption: words.preview(text) })}
      >
        {text}{' '}
        <span className="soft">
          {effect.type === 'cure' && words.cured(effect.isProved)}
          {effect.type === 'harder' && words.harder(difficulty, effect.difficulty, escape.time)}
          {effect.type === 'escapable' && words.rescued(escape.time)}
        </span>
      </PreviewButton>
      <Button label={words.apply} aria-label={`${words.apply}: ${text}`} onClick={apply} />
    </li>
  );
}

export function Suggestions() {
  const { suggestions: words, work } = useWords().analysis;
  const level = useStudy((state) => state.level);
  const entries = useStore(useWorkbench().study.agenda.store);
  const aim = AIMS.find((each) => entries[each]);
  if (!level || !aim) return <p className="soft">{work.looking}</p>;
  const found = entries[aim]?.result ?? [];
  return (
    <>
      <p className="soft">{words.aims[aim]}</p>
      <ul className="plain-list">
        {found.map((suggestion) => (
          <Row key={`${suggestion.cell.x} ${suggestion.cell.y}`} level={level} suggestion={suggestion} />
        ))}
      </ul>
      <Outcome name={aim} conclusion={found.length > 0 ? '' : words.none} isFinal={found.length > 0} />
    </>
  );
}
