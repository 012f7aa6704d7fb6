import { load, makeCompactJson, makeLink, type Content, type Draft } from '@critical-mass/level';
import { go, href } from '@critical-mass/ui/route.ts';
import { toast } from '@critical-mass/ui/toast.ts';
import { keepOpened } from '../open/opened-files.ts';
import { LONGEST_SAVED_ADDRESS } from '../play/saved-games.ts';
import { currentWords } from '../words/workshop.ts';

/** A pack is played at its link, unless that is too long to keep with its games. Then it is like an opened file. */
export async function playPack(pack: Content<Draft>): Promise<void> {
  const link = makeLink(pack, '');
  if (link.length <= LONGEST_SAVED_ADDRESS) {
    go(link);
    return;
  }
  const text = makeCompactJson(pack);
  const { content, errors } = load(text);
  if (content) go(href('play', { opened: (await keepOpened(text, content)).key }));
  else toast(errors.map(currentWords().game.problem).join(' ') || currentWords().library.mendPack);
}
