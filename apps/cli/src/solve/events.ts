import { parseEvent, placed, type Content, type EventPattern } from '@critical-mass/level';
import { Failure } from '../failure.ts';
import { findingLine, findingOf } from '../findings.ts';

/** The events of `--without`, for each level. One that does not fit a level ends the command. */
export function readEvents(texts: readonly string[], { pack, levels }: Content): EventPattern[][] {
  return levels.map((level, index) =>
    texts.map((text) => {
      const parsed = parseEvent(text, level);
      if (parsed.ok) return parsed.event;
      const { problem } = parsed;
      const isAboutLevel = pack && (problem.code === 'unknown-kind' || problem.code === 'empty-cell');
      const place = isAboutLevel ? { level: { number: index + 1, title: level.title } } : {};
      throw new Failure([findingLine('error', '--without', findingOf(placed(problem, place)))]);
    }),
  );
}
