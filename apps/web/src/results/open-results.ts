import type { Results } from '@critical-mass/level';
import { href } from '@critical-mass/ui/route.ts';
import { toast } from '@critical-mass/ui/toast.ts';
import { currentWords } from '../words/workshop.ts';
import { fileResults } from './filing.ts';
import type { ResultRecord } from './records.ts';

/** Results that belong to no room of hers are listed by the version that was played. */
export const addressOfResults = ({ roomId, room }: Pick<ResultRecord, 'roomId' | 'room'>) =>
  href('results', { room: roomId ?? room });

/** Files them, says what that came to, and gives the address at which to see them. */
export async function openResults(sent: Results): Promise<string> {
  const { records, isNews } = await fileResults(sent);
  const { results: words } = currentWords();
  toast(isNews ? words.filed(sent.name || words.anonymous, records.length) : words.nothingNew);
  const [only, second] = records;
  return only && !second ? addressOfResults(only) : href('results');
}
