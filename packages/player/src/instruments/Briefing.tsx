import { OUTER_WALL, standardKind, type Kind, type Rules } from '@critical-mass/core';
import { changedRules, changedTraits, parOf, type Level } from '@critical-mass/level';
import { memo, type ReactNode } from 'react';
import { KindImage } from '../art/SpriteImage.tsx';
import { useWords } from '../surroundings.ts';

const isChanged = (kind: Kind) => Object.keys(changedTraits(kind)).length > 0;

/** The kinds that the player can meet: those in the room, Homer's donuts, and what these become. */
function kindsInPlay({ rows, kinds, rules }: Level): Kind[] {
  const glyphs = rows.join('');
  const met = new Set(
    kinds.filter(({ id, glyph }) => glyphs.includes(glyph) || (id === 'donut' && rules.donuts > 0)),
  );
  for (const { becomes } of met) {
    for (const kind of kinds) if (kind.id === becomes) met.add(kind);
  }
  return kinds.filter((kind) => met.has(kind) && kind.glyph !== OUTER_WALL).reverse();
}

interface Props {
  level: Level;
  hasOwnRules: boolean;
  /** A replay may travel without its room's solution. */
  isReplay: boolean;
  /** A link to the rules. */
  guide: ReactNode;
  children: ReactNode;
}

/** What the player should know about a room: its text, its own rules, and what its pieces do. */
export const Briefing = memo(function Briefing({ level, hasOwnRules, isReplay, guide, children }: Props) {
  const { play, game } = useWords();
  // The solution is replayed here, in the player's own browser, and never shown.
  const par = parOf(level);
  const rules = Object.keys(changedRules(level)) as (keyof Rules)[];
  const kinds = kindsInPlay(level).sort((a, b) => +isChanged(b) - +isChanged(a));
  return (
    <div className="briefing stack">
      {par !== null && <p className="good">{play.verified(par)}</p>}
      {par === null && !isReplay && <p className="soft">{play.notVerified}</p>}
      <p className="description">
        {level.description || play.goal} {guide}
      </p>
      {level.author && <p className="soft">{play.by(level.author)}</p>}
      {hasOwnRules && (
        <p className="notice">
          <strong>{play.ownRules}</strong>{' '}
          {rules.map((rule) => game.explainRule[rule](level.rules[rule])).join(' ')}
        </p>
      )}
      {children}
      <h2 className="plate">{play.pieces}</h2>
      <div className="legend">
        {kinds.map((kind) => (
          <details key={kind.id} open={isChanged(kind)}>
            <summary>
              <KindImage kind={kind} kinds={level.kinds} size={26} />
              <span className="grow">{game.kindName(kind)}</span>
              {isChanged(kind) && (
                <span className="plate warn">{standardKind(kind.id) ? play.changed : play.added}</span>
              )}
            </summary>
            <p className="soft">{game.explainKind(kind, level.kinds).join(' ')}</p>
          </details>
        ))}
      </div>
    </div>
  );
});
