import { Wrench } from 'lucide-react';
import { useEffect, useState } from 'react';
import { LinkButton } from '@critical-mass/ui/Button.tsx';
import { href } from '@critical-mass/ui/route.ts';
import { hideOpenDialog } from '../open/opening.ts';
import { useWords } from '../words/workshop.ts';
import { keptTexts, type KeptText } from './kept-text.ts';
import { titleIn } from './title-in.ts';

/** The way back to the texts that were left in mid-mending. */
export function KeptTexts() {
  const { app, mend } = useWords();
  const [texts, setTexts] = useState<readonly KeptText[]>([]);
  useEffect(() => void keptTexts().then(setTexts), []);
  if (texts.length === 0) return null;
  const when = new Intl.DateTimeFormat(document.documentElement.lang, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  return (
    <section className="stack" aria-label={mend.keptTexts}>
      <p className="plate">{mend.keptTexts}</p>
      <div className="cluster">
        {texts.map(({ state: { id, text, updatedAt } }) => (
          <LinkButton
            key={id}
            icon={Wrench}
            href={href('mend', { id })}
            label={`${titleIn(text) || app.untitled} · ${when.format(updatedAt)}`}
            onClick={hideOpenDialog}
          />
        ))}
      </div>
    </section>
  );
}
