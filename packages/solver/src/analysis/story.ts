import {
  cellIndex,
  start,
  type Cell,
  type Command,
  type GameEvent,
  type Item,
  type Placed,
  type Setup,
  type World,
} from '@critical-mass/core';
import { eventsOf, makeEvent, type Verb } from '@critical-mass/level';

export type StepType =
  /** A piece that never lights is moved. */
  | 'push'
  /** Pieces are moved to make a critical mass. */
  | 'gather'
  | 'take'
  | 'use'
  | 'vanish'
  /** A blast sets off things that the room began with, or a donut left for it. */
  | 'chain'
  | 'turn'
  | 'destroy'
  /** A blast removes walls that are then passed. */
  | 'open'
  /** A blast removes a door. */
  | 'blow';

export interface StoryStep {
  readonly type: StepType;
  /** The ids of the kinds that it happens to, one for each item. */
  readonly kinds: readonly string[];
  /** What explodes, for the steps that a blast makes. */
  readonly agent: { readonly kind: string; readonly count: number } | null;
  /** How many commands lead to the position that shows it best. */
  readonly moves: number;
  /** Where it happens. */
  readonly cells: readonly Cell[];
  /** Where the items start the level. A donut that Homer dropped has no such cell. */
  readonly origins: readonly Cell[];
  /** The events that say that it happens to these very items. */
  readonly events: readonly string[];
  /** The event that says that it happens to any item of the kind. */
  readonly anyOfKind: string;
}

type Told<Type extends GameEvent['type'] = GameEvent['type']> = GameEvent & { type: Type; command: number };
type Hit = Told<'turned' | 'destroyed'>;

/** What some moves do to a room, without the footsteps and without what is of no consequence. */
export function storyOf(setup: Setup, commands: readonly Command[]): StoryStep[] {
  const { game } = start(setup);
  return new Narrator(game.world, [...eventsOf(game, commands)]).steps();
}

/** The events that set a step apart. Which piece of a mass was moved does not, nor which cell of a wall fell. */
export function essenceOf({ type, events, anyOfKind }: StoryStep): readonly string[] {
  return type === 'gather' ? [] : type === 'open' ? [anyOfKind] : events;
}

/** The same for two escapes that differ only in their footsteps, and in the order of their steps. */
export function plotOf(story: readonly StoryStep[]): string {
  const told = story.map((step) => essenceOf(step).toSorted().join('+'));
  return told.filter(Boolean).sort().join(' ');
}

function groupBy<T>(list: readonly T[], keyOf: (each: T) => string | number): [T, ...T[]][] {
  const groups = new Map<string | number, [T, ...T[]]>();
  for (const each of list) if (!groups.get(keyOf(each))?.push(each)) groups.set(keyOf(each), [each]);
  return [...groups.values()];
}

class Narrator {
  private readonly pushes = new Map<number, Told<'pushed'>[]>();
  /** The last second at which each cell is entered, by Homer or a piece. */
  private readonly entered = new Map<number, number>();
  /** The last second at which each item lights, moves or vanishes. */
  private readonly active = new Map<number, number>();

  constructor(
    private readonly world: World,
    private readonly events: readonly Told[],
  ) {
    for (const pushes of groupBy(this.all('pushed'), ({ item }) => item.id))
      this.pushes.set(pushes[0].item.id, pushes);
    for (const event of events) {
      if (event.type === 'walked' || event.type === 'pushed')
        this.entered.set(cellIndex(world, event.to), event.time);
      if (event.type === 'lit' || event.type === 'pushed') this.active.set(event.item.id, event.time);
      if (event.type === 'annihilated')
        for (const { item } of event.pair) this.active.set(item.id, event.time);
    }
  }

  steps(): StoryStep[] {
    const steps = [...this.moves(), ...this.pickUps(), ...this.vanishings(), ...this.explosions()];
    return steps.sort((a, b) => a.moves - b.moves);
  }

  private all<Type extends GameEvent['type']>(...types: Type[]): Told<Type>[] {
    return this.events.filter((event): event is Told<Type> => types.includes(event.type as Type));
  }

  private moves(): StoryStep[] {
    const lit = this.all('lit');
    const gathered = new Set<number>();
    const masses = groupBy(lit, ({ item }) => `${item.explodesAt} ${item.kind.id}`).flatMap((mass) => {
      const pushed = mass.filter(
        ({ item, time }) =>
          (this.pushes.get(item.id)?.[0]?.time ?? Infinity) <= time && !gathered.has(item.id),
      );
      for (const { item } of pushed) gathered.add(item.id);
      if (pushed.length === 0) return [];
      const step = this.step('gather', 'pushed', pushed, (mass.at(-1)?.command ?? 0) + 1);
      // A piece may have been pushed as one kind and lit as another.
      const pushedAs = this.pushes.get(pushed[0]?.item.id ?? 0)?.[0]?.item.kind.id;
      const anyOfKind = makeEvent({ verb: 'pushed', kind: pushedAs });
      return {
        ...step,
        anyOfKind,
        cells: mass.map(({ cell }) => cell),
      };
    });
    const others = [...this.pushes].flatMap(([id, [first, ...rest]]) => {
      if (!first || gathered.has(id)) return [];
      const step = this.step('push', 'pushed', [{ item: first.item, cell: first.from }], first.command);
      return { ...step, cells: [first.from, first.to, ...rest.map(({ to }) => to)] };
    });
    return [...masses, ...others];
  }

  private pickUps(): StoryStep[] {
    return this.all('collected', 'consumed')
      .filter(({ item }) => this.startOf(item))
      .map((event) =>
        this.step(event.type === 'collected' ? 'take' : 'use', event.type, [event], event.command),
      );
  }

  private vanishings(): StoryStep[] {
    return this.all('annihilated').map(({ pair, command }) =>
      this.step('vanish', 'annihilated', pair, command),
    );
  }

  private explosions(): StoryStep[] {
    const hits = this.all('turned', 'destroyed');
    return groupBy(this.all('exploded'), ({ time }) => time).flatMap((blasts) => {
      const { time, command } = blasts[0];
      const told = hits.filter((hit) => hit.time === time && this.isOfConsequence(hit));
      const effects = groupBy(told, ({ type, item }) => `${type} ${item.kind.id}`).map((group) => {
        const agents = blasts.filter(({ item }) => item.kind === group[0].by.item.kind);
        const step = this.effect(group, agents);
        const agent = { kind: group[0].by.item.kind.id, count: agents.length };
        return { ...step, agent, cells: [...agents, ...group].map(({ cell }) => cell) };
      });
      // Homer's donuts setting each other off is how he drops them, but one that he leaves for a mass is a trick.
      const isByMass = blasts[0].item.kind.id !== 'donut';
      const links = blasts.filter(({ wave, item }) => wave > 0 && (isByMass || this.startOf(item)));
      // The link that has the effect stands for the whole chain.
      const last = links.findLast(({ item }) => told.some(({ by }) => by.item.id === item.id));
      if (!last) return effects;
      const chain = {
        ...this.step('chain', 'exploded', [last], command),
        cells: blasts.map(({ cell }) => cell),
      };
      return [{ ...chain, kinds: links.map(({ item }) => item.kind.id) }, ...effects];
    });
  }

  /** A donut is aimed. Of what a larger blast hits, only what is made use of is told. */
  private isOfConsequence({ type, item, cell, time, by }: Hit): boolean {
    if (item.kind.id === 'door' || by.item.kind.id === 'donut') return true;
    const usedAt =
      type === 'turned' ? this.active.get(item.id) : this.entered.get(cellIndex(this.world, cell));
    return (usedAt ?? -1) >= time;
  }

  private effect(hits: readonly [Hit, ...Hit[]], agents: readonly Placed[]): StoryStep {
    const [{ type, item, command }] = hits;
    if (type === 'turned') return this.step('turn', type, hits, command);
    // A piece that has lit has played its part, even if a donut removes it before it can explode.
    const wereLit = agents.every((agent) => this.all('lit').some((lit) => lit.item.id === agent.item.id));
    if (item.kind.id === 'door') return this.step('blow', wereLit ? 'lit' : 'exploded', agents, command);
    const step = this.step(item.kind.touch === 'block' ? 'open' : 'destroy', type, hits, command);
    return step.type === 'open'
      ? { ...step, origins: step.origins.slice(0, 1), events: step.events.slice(0, 1) }
      : step;
  }

  private step(type: StepType, verb: Verb, subjects: readonly Placed[], moves: number): StoryStep {
    const kinds = subjects.map(({ item }) => item.kind.id);
    const anyOfKind = makeEvent({ verb, kind: kinds[0] });
    const origins = subjects.flatMap(({ item }) => this.startOf(item) ?? []);
    const events = origins.length > 0 ? origins.map((cell) => makeEvent({ verb, cell })) : [anyOfKind];
    const cells = subjects.map(({ cell }) => cell);
    return { type, kinds, agent: null, moves, cells, origins, events, anyOfKind };
  }

  /** Null for a donut that Homer dropped. */
  private startOf({ id }: Item): Cell | null {
    const { width, height } = this.world;
    return id < width * height ? { x: (id % width) + 1, y: Math.floor(id / width) + 1 } : null;
  }
}
