import { annihilateEachOther, type Kind } from '@critical-mass/core';
import type { GameWords } from '../index.ts';
import { canExplode, capitalised, pluralFor } from '../wording.ts';

const plural = pluralFor('pl');

type Named = Pick<Kind, 'id' | 'name'>;

/** Nominative, genitive, accusative and instrumental. */
const CASES = new Map([
  ['outer-wall', ['mur', 'muru', 'mur', 'murem']],
  ['inner-wall', ['ściana', 'ściany', 'ścianę', 'ścianą']],
  ['door', ['drzwi', 'drzwi', 'drzwi', 'drzwiami']],
  ['crate', ['skrzynia', 'skrzyni', 'skrzynię', 'skrzynią']],
  ['beer', ['piwo', 'piwa', 'piwo', 'piwem']],
  ['donut', ['pączek', 'pączka', 'pączka', 'pączkiem']],
  ['mars', ['Mars', 'Marsa', 'Marsa', 'Marsem']],
  ['jupiter', ['Jowisz', 'Jowisza', 'Jowisza', 'Jowiszem']],
  ['saturn', ['Saturn', 'Saturna', 'Saturna', 'Saturnem']],
]);

/** A level's own name cannot be declined, so a noun that can goes before it. */
const OWN = ['obiekt', 'obiektu', 'obiekt', 'obiektem'];

const declined = (form: number) => (kind: Named) =>
  (kind.name ? undefined : CASES.get(kind.id)?.[form]) ?? `${OWN[form] ?? ''} „${kindName(kind)}”`;
export const [nominative, accusative] = [declined(0), declined(2)];
const [genitive, instrumental] = [declined(1), declined(3)];

/** "Z" becomes "ze" before these consonants: ze skrzynią, ze ścianą. */
const withKind = (kind: Named) => `${/^(sk|śc)/.test(instrumental(kind)) ? 'ze' : 'z'} ${instrumental(kind)}`;

export const seconds = (count: number) => `${count} s`;
export const kindName = (kind: Named): string => kind.name || capitalised(CASES.get(kind.id)?.[0] ?? kind.id);

export const refusal: GameWords['refusal'] = (refused) => {
  switch (refused.reason) {
    case 'game-over':
      return 'Gra się skończyła. Cofnij ruch albo zacznij od nowa.';
    case 'no-donuts':
      return 'Homer nie ma pączków.';
    case 'cell-taken':
      return 'Tu już leży pączek.';
    case 'blocked':
      return refused.kind.id === 'door'
        ? 'Drzwi się zacięły. Trzeba je wysadzić.'
        : `Drogę zagradza ${nominative(refused.kind)}.`;
    case 'jammed':
      return `Nie da się pchnąć ${genitive(refused.kind)}: ${refused.behind ? `dalej drogę zagradza ${nominative(refused.behind)}` : 'to skraj pokoju'}.`;
  }
};

export const ending: GameWords['ending'] = (game, events, isMarked) => {
  if (game.status === 'escaped') return `Ucieczka w ${seconds(game.time)}.`;
  if (game.status === 'timeout') return `Czas minął po ${seconds(game.time)}.`;
  const blast = events.find((event) => event.type === 'killed')?.by;
  if (!blast) return '';
  const { x, y } = blast.cell;
  const source = genitive(blast.item.kind);
  const cause = isMarked ? `zaznaczony wybuch ${source}` : `wybuch ${source} na polu (${x},${y})`;
  return `W ${game.time}. sekundzie Homera zabił ${cause}.`;
};

export const whyImpossible: GameWords['whyImpossible'] = (reason, kinds) => {
  const noneOf = (ids: readonly string[]) =>
    kinds
      .filter(({ id }) => ids.includes(id))
      .map(genitive)
      .join(' ani ');
  switch (reason.code) {
    case 'game-over':
      return 'gra się skończyła';
    case 'no-breaker':
      return 'nic w pokoju nie zdoła rozbić drzwi';
    case 'too-few-pieces':
      return 'zostało za mało użytecznych elementów, by wysadzić pozostałe ściany i drzwi';
    case 'ruled-out':
      return 'dotychczasowe ruchy już wywołują wykluczone zdarzenie';
    case 'out-of-reach':
      return `nie da się dopchać ${noneOf(reason.kinds)} na odległość ${reason.radius} od drzwi`;
    case 'no-critical-mass':
      return `nie da się zebrać masy krytycznej ${noneOf(reason.kinds)} dość blisko drzwi`;
    case 'walled-in':
      return 'Homer nigdy nie dotrze do drzwi';
    case 'too-slow':
      return `ucieczka zajęłaby co najmniej ${seconds(reason.atLeast)}, a to za długo`;
    case 'exhausted':
      return `każdy sposób gry zawodzi (sprawdzono ${plural(reason.positions, { one: 'pozycję', few: 'pozycje', other: 'pozycji' })})`;
  }
};

export const explainKind: GameWords['explainKind'] = (kind, kinds) => {
  const { strength, criticalMass, durability, becomes } = kind;
  const fuse = seconds(kind.fuse ?? 0);
  const touch = {
    block: 'Zagradza drogę.',
    push: `Pchnięcie trwa ${seconds(kind.seconds)}.`,
    consume: `Znika po wejściu na pole, co trwa ${seconds(kind.seconds)}.`,
    collect: `Podnosi się go, wchodząc na pole.${kind.fuse === null ? '' : ` Wybucha ${fuse} po upuszczeniu.`}`,
  };
  const into = becomes && accusative(kinds.find(({ id }) => id === becomes) ?? { id: becomes, name: null });
  const fate = kind.chains ? 'Eksploduje' : into ? `Zmienia się w ${into}` : 'Rozpada się';
  const partners = kinds.filter((other) => annihilateEachOther(kind, other));
  const pieces = {
    one: 'sztuka zapala się i wybucha',
    few: 'stykające się sztuki zapalają się i wybuchają',
    other: 'stykających się sztuk zapala się i wybucha',
  };
  return [
    touch[kind.touch],
    criticalMass !== null && kind.fuse !== null && `${plural(criticalMass, pieces)} po ${fuse}.`,
    canExplode(kind) &&
      strength !== null &&
      `Wybuch ma siłę ${strength} i sięga na ${plural(strength, { one: 'pole', few: 'pola', other: 'pól' })}.`,
    durability === null ? 'Wytrzyma każdy wybuch.' : `${fate} od wybuchu o sile co najmniej ${durability}.`,
    partners.length > 0 && `Po zetknięciu znika razem ${partners.map(withKind).join(' lub ')}.`,
  ].filter((sentence) => sentence !== false);
};

export const explainRule: GameWords['explainRule'] = {
  timeLimit: (value) => `Limit czasu to ${seconds(value)}.`,
  donuts: (value) =>
    `Homer ma na początku ${plural(value, { one: 'pączka', few: 'pączki', other: 'pączków' })}.`,
  stepTime: (value) => `Krok trwa ${seconds(value)}.`,
  homerDurability: (value) => `Homera zabija dopiero wybuch o sile ${value}.`,
};
