import { readLevel, type Level } from '@critical-mass/level';
import type { RoomTexts } from './texts.ts';

export function shipped(file: unknown, texts?: RoomTexts): Level {
  const { level, errors } = readLevel(file);
  if (!level) throw new Error(`A shipped room is not valid: ${JSON.stringify(errors)}`);
  if (!texts) return level;
  const names = new Map(Object.entries(texts.kinds ?? {}));
  const kinds = level.kinds.map((kind) => ({ ...kind, name: names.get(kind.id) ?? kind.name }));
  return {
    ...level,
    title: texts.title,
    description: texts.description,
    hints: texts.hints ?? level.hints,
    kinds,
  };
}
