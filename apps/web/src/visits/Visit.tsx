import { makeCompactJson, type Content } from '@critical-mass/level';
import { href } from '@critical-mass/ui/route.ts';
import { useEffect } from 'react';
import { keepOpened } from '../open/opened-files.ts';
import { carryRuns } from './carry-runs.ts';
import { noteVisit } from './visits.ts';

/** A hundred longer ones would crowd the games out of localStorage, so their rooms are kept as an opened file is. */
const LONGEST_ADDRESS = 4000;
/** A long pack's list is painted first. */
const WAIT_MS_A_ROOM = 2;

async function visit(content: Content, link: string): Promise<void> {
  const opened = link.length > LONGEST_ADDRESS && (await keepOpened(makeCompactJson(content), content)).key;
  await carryRuns(noteVisit(content, opened ? href('play', { opened }) : link), content.levels);
}

/** Notes that a room or pack has been opened, for the home screen, and for knowing it again when it is revised. */
export default function Visit({ content, address }: { content: Content; address: string }): null {
  useEffect(() => {
    const timer = setTimeout(() => void visit(content, address), WAIT_MS_A_ROOM * content.levels.length);
    return () => clearTimeout(timer);
  }, [content, address]);
  return null;
}
