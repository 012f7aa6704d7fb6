import { standardRoom } from '@critical-mass/campaign';
import { chapters } from '@critical-mass/campaign/chapters';
import { makeLink, readLevel, single, type Level } from '@critical-mass/level';
import { href } from '@critical-mass/ui/route.ts';
import { remembered } from '@critical-mass/ui/remembered.ts';
import type { GameRecord } from '../play/game-records.ts';
import { captionOf } from '../random/caption.ts';
import { recipeAt } from '../random/recipe.ts';
import { cachedRoom } from '../random/room-cache.ts';
import type { Words } from '../words/workshop.ts';

interface Description {
  readonly level: Level | null;
  readonly title: string;
  /** Where the room came from. */
  readonly source?: string;
  readonly address?: string;
  /** The room's own link, where `address` rests on a file that may have changed or gone. */
  readonly fallback?: string;
}

const campaignTitles = remembered(
  (words: Words) =>
    new Map<string | null, string>(
      chapters(words.rooms).flatMap(({ rooms }) => rooms.map(({ id, level }) => [id, level.title])),
    ),
);

/** The app's own rooms are named in the present language, whichever they were played in. */
function ownNaming(address: string, words: Words): { title?: string; source?: string } {
  const { home, rooms: texts } = words;
  if (address === href('play')) return { title: standardRoom(texts).title };
  const [screen, query] = address.split('?');
  const params = new URLSearchParams(query);
  if (screen === href('campaign'))
    return { title: campaignTitles(words).get(params.get('room')), source: home.campaign };
  const recipe = recipeAt(address);
  if (!recipe) return {};
  const title = cachedRoom(recipe)?.title;
  return { title: title && words.random.roomTitle(title, recipe.seed), source: captionOf(recipe, words) };
}

export function describeGame(record: GameRecord, words: Words): Description {
  const { level } = readLevel(record.level);
  const stored = record.address?.startsWith('#/') ? record.address : undefined;
  const ownLink = () => (level ? makeLink(single(level), '') : undefined);
  const address = stored ?? ownLink();
  const { title = level?.title ?? record.title, source = record.caption } = ownNaming(stored ?? '', words);
  return {
    level,
    title: address ? title || words.app.untitled : words.home.games.unknown,
    source: address ? source : words.home.games[record.level === undefined ? 'looking' : 'openAgain'],
    address,
    fallback: /[?&](url|opened)=/.test(stored ?? '') ? ownLink() : undefined,
  };
}
