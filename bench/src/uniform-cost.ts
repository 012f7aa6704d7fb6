import { DIRECTIONS, fusesOf, rowText, step, type Command, type Game } from '@critical-mass/core';
import type { Verdict } from '@critical-mass/solver';

const COMMANDS: readonly Command[] = [...DIRECTIONS, 'drop'];

interface Path {
  readonly command: Command;
  readonly before: Path | null;
}

/** The baseline: every command in every position, earliest first, over the core's step. */
export function uniformCost(first: Game, seconds: number): Verdict {
  const deadline = performance.now() + seconds * 1000;
  const byTime: ({ game: Game; path: Path | null }[] | undefined)[] = [];
  const seen = new Set<string>();
  byTime[first.time] = [{ game: first, path: null }];

  for (let time = first.time; time < byTime.length; byTime[time++] = undefined) {
    for (const { game, path } of byTime[time] ?? []) {
      if (game.status === 'escaped')
        return { verdict: 'solved', commands: commandsOf(path), time, optimal: true };
      if (performance.now() > deadline) return { verdict: 'unknown' };
      const key = keyOf(game);
      if (seen.has(key)) continue;
      seen.add(key);
      for (const command of COMMANDS) {
        const result = step(game, command);
        if (!result.ok || result.game.status === 'killed' || result.game.status === 'timeout') continue;
        (byTime[result.game.time] ??= []).push({ game: result.game, path: { command, before: path } });
      }
    }
  }
  return { verdict: 'unsolvable', reason: { code: 'exhausted', positions: seen.size } };
}

function keyOf(game: Game): string {
  const fuses =
    game.nextBlast === Infinity ? [] : fusesOf(game).flatMap(({ x, y, at }) => [x, y, at - game.time]);
  return [game.homer.x, game.homer.y, game.donuts, ...game.grid.map(rowText), ...fuses].join();
}

function commandsOf(last: Path | null): Command[] {
  const commands: Command[] = [];
  for (let path = last; path; path = path.before) commands.push(path.command);
  return commands.reverse();
}
