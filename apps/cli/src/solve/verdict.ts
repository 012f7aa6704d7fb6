import { makeMoves, type Level } from '@critical-mass/level';
import type { Verdict } from '@critical-mass/solver';
import { english } from '@critical-mass/words/en';

export function verdictJson(result: Verdict, { kinds }: Level): object {
  const { verdict } = result;
  switch (verdict) {
    case 'solved':
      return { verdict, moves: makeMoves(result.commands), time: result.time, optimal: result.optimal };
    case 'unsolvable':
      return { verdict, reason: english.whyImpossible(result.reason, kinds) };
    case 'unknown':
      return { verdict };
  }
}

export function verdictLine(result: Verdict, { kinds }: Level): string {
  switch (result.verdict) {
    case 'solved': {
      const quality = result.optimal ? 'best possible' : 'a quicker way may exist';
      return `Escapable in ${english.seconds(result.time)} (${quality}): ${makeMoves(result.commands)}`;
    }
    case 'unsolvable':
      return `Impossible: ${english.whyImpossible(result.reason, kinds)}.`;
    case 'unknown':
      return 'No escape found, and no proof that there is none. Try more --seconds.';
  }
}
