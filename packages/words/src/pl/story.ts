import { glyphAt, type Kind } from '@critical-mass/core';
import type { Verb } from '@critical-mass/level';
import type { StepType, StoryStep } from '@critical-mass/solver/story';
import type { story as english } from '../en/story.ts';
import { capitalised, kindWithId } from '../wording.ts';
import { accusative, nominative } from './game.ts';

export { accusative, nominative };

/** With a count in brackets, the name needs no plural. */
export const counted = (kind: Pick<Kind, 'id' | 'name'>, count: number) =>
  count === 1 ? accusative(kind) : `${accusative(kind)} (×${count})`;

interface Parts {
  readonly whom: string;
  readonly subjects: readonly Pick<Kind, 'id' | 'name'>[];
  readonly agent: string;
}

const STEPS: Record<StepType, (parts: Parts) => string> = {
  push: ({ whom }) => `Homer przesuwa ${whom}`,
  gather: ({ whom }) => `Homer dopycha ${whom} na miejsce`,
  take: ({ whom }) => `Homer podnosi ${whom}`,
  use: ({ whom, subjects }) => `Homer ${subjects[0]?.id === 'beer' ? 'wypija' : 'zużywa'} ${whom}`,
  vanish: ({ subjects }) => `${capitalised(subjects.map(nominative).join(' i '))} znikają razem`,
  chain: ({ whom }) => `Wybuch odpala ${whom}`,
  turn: ({ agent, whom }) => `${agent} przemienia ${whom}`,
  destroy: ({ agent, whom }) => `${agent} niszczy ${whom}`,
  open: ({ agent, subjects }) => `${agent} przebija ${subjects.slice(0, 1).map(accusative).join('')}`,
  blow: ({ agent }) => `${agent} wysadza drzwi`,
};

function agentOf({ agent }: StoryStep, kinds: readonly Kind[]): string {
  if (!agent) return '';
  if (agent.count === 1) return capitalised(nominative(kindWithId(kinds, agent.kind)));
  if (agent.kind === 'donut') return 'Łańcuch pączków';
  return agent.count === 2 ? 'Ta para' : 'Ta grupa';
}

const HAPPENS: Record<Verb, string> = {
  pushed: 'Przesunięcie',
  dropped: 'Upuszczenie',
  collected: 'Podniesienie',
  consumed: 'Zużycie',
  lit: 'Zapłon',
  exploded: 'Wybuch',
  destroyed: 'Zniszczenie',
  turned: 'Przemiana',
  annihilated: 'Anihilacja',
};

export const story: typeof english = {
  step(told, kinds) {
    const subjects = told.kinds.map((id) => kindWithId(kinds, id));
    const whom = [...new Set(told.kinds)]
      .map((id) => counted(kindWithId(kinds, id), told.kinds.filter((each) => each === id).length))
      .join(' i ');
    return STEPS[told.type]({ whom, subjects, agent: agentOf(told, kinds) });
  },
  event({ verb, kind, cell }, { rows, kinds }) {
    const own = cell && kinds.find(({ glyph }) => glyph === glyphAt(rows, cell));
    if (own) return `${HAPPENS[verb]}: ${nominative(own)} (${cell.x},${cell.y})`;
    const named = kind ?? (verb === 'dropped' ? 'donut' : undefined);
    return `${HAPPENS[verb]}: ${named ? `${nominative(kindWithId(kinds, named))}, obojętnie skąd` : 'dowolny obiekt'}`;
  },
};
