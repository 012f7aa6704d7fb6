import { replay, start } from '@critical-mass/core';
import { commandsIn, toLevelFile, type Level } from '@critical-mass/level';
import { stamped } from '@critical-mass/storage/writer.ts';
import { entryOf, ranked, runs, type Run } from '../scores/runs.ts';
import type { Visit } from './visits.ts';

/** Enters each run of a room's earlier versions for the room as it is now, if it still escapes. */
export async function carryRuns(visit: Visit, levels: readonly Level[]): Promise<void> {
  if (visit.rooms.every(({ former }) => former.length === 0)) return;
  const { records } = await runs.list();
  const [byRoom, entered] = [ranked(records), new Set(records.map(entryOf))];
  const carried: Run[] = [];
  for (const [index, { key, former }] of visit.rooms.entries()) {
    const level = levels[index];
    for (const old of level ? former.flatMap((each) => byRoom.get(each) ?? []) : []) {
      const end = level && replay(start(level).game, commandsIn(old.moves));
      if (!level || end?.status !== 'escaped' || entered.has(entryOf({ ...old, room: key }))) continue;
      // It keeps the par of its day, moved by as much as its time has, and so its stars.
      const par = old.par && old.par + end.time - old.time;
      const run = {
        ...old,
        room: key,
        level: toLevelFile(level),
        time: end.time,
        par,
        score: level.rules.timeLimit - end.time,
      };
      // The id follows from the run, so that two tabs write one record.
      carried.push(stamped<Run>(run, { id: `${old.id.split('.')[0] ?? ''}.${key}`, writer: 'carried' }));
      entered.add(entryOf(run));
    }
  }
  if (carried.length > 0) await runs.writeAll(carried.map((record) => ({ record, base: null })));
}
