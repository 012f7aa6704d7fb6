import type { Board } from '../../engine/board.ts';
import type { Floor } from '../../engine/floor.ts';
import { NEVER } from '../../tables/distances.ts';
import { PushCosts, stanceOf } from '../../tables/pushes.ts';
import { addHazards, fillTolls, type Means } from '../../tables/tolls.ts';
import { TolledWalks, type WorkList } from '../../tables/walks.ts';
import { TOLL, type Style } from '../../tuning.ts';
import type { Aim, Purpose } from '../aims/aim.ts';

/** A longer fuse leaves time to reach any shelter that this many steps can. */
const LONGEST_RETREAT = 6;

type Setting = Means & Purpose;

/** Working space that all fields share. */
export interface Scratch {
  readonly board: Board;
  readonly tolls: Int32Array;
  readonly pieceTolls: Int32Array;
}

/** The heuristic's tables for one aim and one layout of everything but the aim's own pieces. Each is made on first use. */
export class Field {
  readonly tolls: Int32Array;
  private readonly obstacles: Board;
  private setting: Setting | undefined;
  private readonly pushes: PushCosts[] = [];
  private readonly walks: TolledWalks[] = [];
  private readonly isMade = new Set<PushCosts | TolledWalks>();

  constructor(
    first: Board,
    private readonly work: WorkList,
    private readonly scratch: Scratch,
  ) {
    this.tolls = new Int32Array(first.floor.size);
    this.obstacles = first.clone();
  }

  reset(board: Board, pieces: readonly number[], setting: Setting): void {
    this.obstacles.copy(board);
    for (const cell of pieces) this.obstacles.put(cell, 0);
    fillTolls(this.tolls, this.obstacles, setting);
    this.setting = setting;
    this.isMade.clear();
  }

  /** Homer's walks from the cell to which a delivery goes. */
  walksFrom(index: number): TolledWalks {
    const walks = (this.walks[index] ??= new TolledWalks(this.obstacles.floor, this.work));
    if (!this.isMade.has(walks))
      this.isMade.add(walks.explore(this.tolls, this.setting?.aim.deliveries[index]?.to ?? 0));
    return walks;
  }

  /** The costs of a delivery, for a piece that now has this plain code. */
  pushesFor(index: number, code: number): PushCosts {
    const { setting, obstacles, scratch } = this;
    const { floor } = obstacles;
    const delivery = setting?.aim.deliveries[index];
    const needsTurning = code !== delivery?.code;
    const table = (this.pushes[index * 2 + Number(needsTurning)] ??= new PushCosts(floor, this.work));
    if (this.isMade.has(table) || !setting || !delivery) return table;
    const { aim, detours } = setting;
    const { to } = delivery;
    const turned = needsTurning ? this.pushesFor(index, delivery.code) : undefined;

    const board = scratch.board.copy(obstacles);
    const { tolls, pieceTolls } = scratch;
    tolls.set(this.tolls);
    for (const earlier of aim.deliveries.slice(0, index)) {
      board.put(earlier.to, earlier.code);
      tolls[earlier.to] = TOLL.placedPiece;
    }
    table.clear();
    if (turned) {
      // It can be turned wherever it stands, but must then put up with its new kind's hazards.
      pieceTolls.fill(0);
      addHazards(pieceTolls, tolls, board, delivery.code);
      const cost = turningCost(floor, setting.style, setting.donutPrice);
      for (let stance = 0; stance < turned.costs.length; stance++) {
        const after = turned.costs[stance] ?? NEVER;
        if (after < NEVER)
          table.offer(stance, after + cost + (stance >> 2 === to ? 0 : (pieceTolls[stance >> 2] ?? 0)));
      }
    } else {
      const closesMass = aim.trigger === 'mass' && index === aim.deliveries.length - 1;
      floor.offsets.forEach((offset, direction) => {
        if ((tolls[to - offset] ?? NEVER) < NEVER)
          table.offer(stanceOf(to, direction), closesMass ? retreatCost(floor, tolls, aim, to - offset) : 0);
      });
    }
    pieceTolls.set(tolls);
    addHazards(pieceTolls, tolls, board, code);
    if (!turned) pieceTolls[to] = tolls[to] ?? 0;
    table.spread(
      {
        tolls,
        pieceTolls,
        detours,
        // A piece that may not be pushed as it is must be turned where it stands.
        pushSeconds: floor.traits.mayPush(code) ? (floor.traits.seconds[code] ?? 0) : NEVER,
        from: delivery.from,
        most: setting.allowances[index] ?? NEVER,
      },
      to,
    );
    this.isMade.add(table);
    return table;
  }
}

export function turningCost({ traits }: Floor, style: Style, donutPrice: number): number {
  return Math.round((traits.fuse[traits.donut] ?? 0) * style.waitShare + donutPrice);
}

/** The fuse, the clearing of a way to shelter from where the last push leaves Homer, and any walk out. */
function retreatCost(floor: Floor, tolls: Int32Array, { deliveries, outcome }: Aim, from: number): number {
  const { traits, offsets, exits, world } = floor;
  const code = deliveries.at(-1)?.code ?? 0;
  const [fuse, strength] = [traits.fuse[code] ?? 0, traits.strength[code] ?? 0];
  const steps = Math.floor(fuse / world.rules.stepTime);
  let layer = new Map([[from, 0]]);
  for (let step = Math.min(steps, LONGEST_RETREAT + (steps % 2)); step > 0; step--) {
    const next = new Map<number, number>();
    for (const [cell, cost] of layer) {
      for (const offset of offsets) {
        const onward = cost + (tolls[cell + offset] ?? NEVER);
        if (onward < (next.get(cell + offset) ?? NEVER) && cell + offset !== deliveries.at(-1)?.to)
          next.set(cell + offset, onward);
      }
    }
    layer = next;
  }
  const isHit = (cell: number) =>
    strength >= world.rules.homerDurability &&
    deliveries.some((each) => each.code === code && floor.distance(each.to, cell) <= strength);
  const walkOut = (cell: number) =>
    outcome.walls > 0
      ? 0
      : Math.min(...exits.map((exit) => floor.distance(cell, exit))) * world.rules.stepTime;
  let least = TOLL.noRetreat;
  for (const [cell, cost] of layer) if (!isHit(cell)) least = Math.min(least, cost + walkOut(cell));
  return fuse + least;
}
