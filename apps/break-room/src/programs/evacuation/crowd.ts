import { Random } from '@critical-mass/random';
import { advance, type Rules } from '../../discs/advance.ts';
import { lengthOf, type Disc } from '../../discs/shapes.ts';
import { exitOf, scatter, wallsOf, type Room } from './room.ts';

export const STEPS_PER_SECOND = 30;
export const COASTING_STEPS = 5;
/** A crowd that is still inside after this many seconds is jammed. */
export const TIME_LIMIT = 600;

/** Metres a second. */
const PACE = { least: 2.2, most: 3 };
/** How far a heading strays to the side for each metre ahead. Without it, two people could block the door for ever. */
const WOBBLE = 0.3;

export interface Settings {
  readonly room: Room;
  readonly count: number;
  /** The width of a body, in metres. */
  readonly size: number;
}

export interface Person extends Disc {
  readonly pace: number;
  /** The steps left before they turn to the exit again. */
  coasting: number;
}

export class Crowd {
  inside: Person[];
  steps = 0;
  private readonly random: Random;
  private readonly rules: Rules<Person>;

  constructor(
    readonly settings: Settings,
    seed: number,
  ) {
    const radius = settings.size / 2;
    this.random = new Random(seed);
    this.inside = scatter(settings.room, settings.count, radius, this.random).map(({ x, y }) => {
      const pace = this.random.uniform(PACE.least, PACE.most);
      return { x, y, vx: 0, vy: 0, radius, mass: 1, pace, coasting: 0 };
    });
    this.rules = {
      walls: wallsOf(settings.room),
      restitution: { discs: 0.5, walls: 0.5 },
      onCollision(person, other) {
        // A knock while coasting adds nothing, or in a crush nobody would ever turn.
        person.coasting ||= COASTING_STEPS;
        if (other) other.coasting ||= COASTING_STEPS;
      },
    };
  }

  get seconds(): number {
    return this.steps / STEPS_PER_SECOND;
  }

  get isOver(): boolean {
    return this.inside.length === 0 || this.seconds >= TIME_LIMIT;
  }

  step(): void {
    for (const person of this.inside) {
      if (person.coasting > 0) person.coasting--;
      if (person.coasting === 0) this.turnToExit(person);
    }
    advance(this.inside, 1 / STEPS_PER_SECOND, this.rules);
    this.inside = this.inside.filter(({ x }) => x < this.settings.room.width);
    this.steps++;
  }

  // No sines or cosines here: engines round them differently, and a seed must mean one run everywhere.
  private turnToExit(person: Person): void {
    const exit = exitOf(this.settings.room);
    const [ahead, across] = [exit.x - person.x, exit.y - person.y];
    const wobble = this.random.uniform(-WOBBLE, WOBBLE);
    const [dx, dy] = [ahead - wobble * across, across + wobble * ahead];
    const scale = person.pace / lengthOf(dx, dy);
    person.vx = dx * scale;
    person.vy = dy * scale;
  }
}
