import { FameTable } from '@critical-mass/fame/FameTable.tsx';
import { ranked, scores } from '@critical-mass/fame/scores.ts';
import { useShelf } from '@critical-mass/storage/useShelf.ts';
import { Button, LinkButton } from '@critical-mass/ui/Button.tsx';
import { Dialog } from '@critical-mass/ui/Dialog.tsx';
import { useCommonWords } from '@critical-mass/ui/language.ts';
import { href } from '@critical-mass/ui/route.ts';
import { BookOpen, Coffee, Info, RotateCcw, Trophy } from 'lucide-react';
import { useState } from 'react';
import { Help } from '../../kit/Layout.tsx';
import { useWording } from '../../kit/wording.ts';
import { kitWords } from '../../kit/words.ts';
import { About } from './About.tsx';
import { LEVEL_IDS } from './levels.ts';
import { minesweeperWords } from './words.ts';

function HallOfFame() {
  const words = useWording(minesweeperWords);
  const { noScores } = useWording(kitWords);
  const listing = useShelf(scores);
  const tables = LEVEL_IDS.map((id) => ({
    id,
    entries: ranked(listing?.records ?? [], 'minesweeper', id),
  })).filter(({ entries }) => entries.length > 0);
  if (tables.length === 0) return <p>{listing && noScores}</p>;
  return tables.map(({ id, entries }) => (
    <section key={id}>
      <h3>{words.levels[id]}</h3>
      <FameTable entries={entries} most={10} />
    </section>
  ));
}

export function Menu({ onNewGame }: { onNewGame: () => void }) {
  const words = useWording(minesweeperWords);
  const { newGame } = useWording(kitWords);
  const pages = [
    { icon: Trophy, title: useCommonWords().scores.fame, body: <HallOfFame /> },
    { icon: BookOpen, title: words.instructions, body: <Help lines={[...words.help, ...words.moreHelp]} /> },
    { icon: Info, title: words.about, body: <About /> },
  ];
  const [shown, show] = useState(-1);
  const page = pages[shown];
  return (
    <nav className="cluster mines-menu" aria-label={words.menu}>
      <Button icon={RotateCcw} label={newGame} onClick={onNewGame} />
      {pages.map(({ icon, title }, index) => (
        <Button
          key={title}
          icon={icon}
          show="shrinks"
          tone="quiet"
          label={title}
          onClick={() => show(index)}
        />
      ))}
      <LinkButton icon={Coffee} show="shrinks" tone="quiet" label={words.back} href={href('')} />
      {page && (
        <Dialog title={page.title} onClose={() => show(-1)}>
          {page.body}
        </Dialog>
      )}
    </nav>
  );
}
