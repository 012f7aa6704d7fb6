import { Wrench } from 'lucide-react';
import { useShelf } from '@critical-mass/storage/useShelf.ts';
import { LinkButton } from '@critical-mass/ui/Button.tsx';
import { href } from '@critical-mass/ui/route.ts';
import { texts } from '../library/records.ts';
import { hideOpenDialog } from '../open/opening.ts';
import { useWords } from '../words/workshop.ts';
import { titleIn } from './title-in.ts';

/** The way back to the texts that were left in mid-mending. */
export function KeptTexts() {
  const { app, mend } = useWords();
  const kept = (useShelf(texts)?.records ?? [])
    .filter((record) => record.deletedAt === null)
    .sort((a, b) => b.updatedAt - a.updatedAt);
  if (kept.length === 0) return null;
  return (
    <section className="stack" aria-label={mend.keptTexts}>
      <p className="plate">{mend.keptTexts}</p>
      <div className="cluster">
        {kept.map(({ id, text, updatedAt }) => (
          <LinkButton
            key={id}
            icon={Wrench}
            href={href('mend', { id })}
            label={`${titleIn(text) || app.untitled} · ${app.dateTime(updatedAt)}`}
            onClick={hideOpenDialog}
          />
        ))}
      </div>
    </section>
  );
}
