import { BLANK_PAGE, makePage, type Content, type Draft } from '@critical-mass/level';
import { Button } from '@critical-mass/ui/Button.tsx';
import { download, fileName } from '@critical-mass/ui/download.ts';
import { FileDown } from 'lucide-react';
import { useWords } from '../words/workshop.ts';
import { useBase } from './address.ts';

interface Props {
  content: Content<Draft>;
  title: string;
  isFirst: boolean;
  onStatus: (status: string) => void;
}

/** The room or pack, with the whole player, as one file. */
export function PageSection({ content, title, isFirst, onStatus }: Props) {
  const { share } = useWords();
  const base = useBase();
  async function save() {
    const response = await fetch(BLANK_PAGE).catch(() => null);
    const blank = response?.ok ? await response.text().catch(() => null) : null;
    if (blank)
      download(fileName(title, 'html'), new Blob([makePage(blank, content, base)], { type: 'text/html' }));
    onStatus(blank ? share.pageSaved : share.noPage);
  }
  return (
    <>
      <Button
        icon={FileDown}
        label={share.page}
        tone={isFirst ? 'primary' : 'plain'}
        data-first={isFirst || undefined}
        onClick={() => void save()}
      />
      <p className="soft">{share.pageHint}</p>
    </>
  );
}
