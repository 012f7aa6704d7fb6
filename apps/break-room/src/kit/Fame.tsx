import { FameTable } from '@critical-mass/fame/FameTable.tsx';
import { ranked, scores } from '@critical-mass/fame/scores.ts';
import { useShelf } from '@critical-mass/storage/useShelf.ts';
import { useCommonWords } from '@critical-mass/ui/language.ts';
import { useWording } from './wording.ts';
import { kitWords } from './words.ts';

interface Props {
  program: string;
  level: string;
  most?: number;
  ownId?: string;
}

/** The best scores at one level of one program. */
export function Fame({ program, level, most = 5, ownId }: Props) {
  const { noScores } = useWording(kitWords);
  const listing = useShelf(scores);
  const entries = ranked(listing?.records ?? [], program, level);
  if (entries.length === 0) return <p className="soft">{listing && noScores}</p>;
  return <FameTable entries={entries} most={most} ownId={ownId} />;
}

/** The same as a card, for a layout's `more`. */
export function FameCard({ levelName, ...props }: Props & { levelName?: string }) {
  const { fame } = useCommonWords().scores;
  return (
    <section className="card stack">
      <h2 className="plate">{levelName ? `${fame} · ${levelName}` : fame}</h2>
      <Fame {...props} />
    </section>
  );
}
