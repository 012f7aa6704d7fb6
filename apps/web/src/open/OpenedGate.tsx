import type { Content } from '@critical-mass/level';
import { Button } from '@critical-mass/ui/Button.tsx';
import { pickFile } from '@critical-mass/ui/pick-file.ts';
import { FolderOpen } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { Notice } from '../app/Notice.tsx';
import { useFileWords } from '../words/files.ts';
import { useWords } from '../words/words.ts';
import { openLater } from './open-later.ts';
import { recallOpened, useOpened } from './opened-files.ts';

interface Props {
  fileKey: string;
  children: (content: Content) => ReactNode;
}

/** Shows its children once the file that the address names is found in this browser, and otherwise asks for it. */
export default function OpenedGate({ fileKey, children }: Props) {
  const { open } = useWords();
  const files = useFileWords();
  const content = useOpened((held) => held.get(fileKey));
  const [isSought, setSought] = useState(false);
  useEffect(() => void recallOpened(fileKey).then(() => setSought(true)), [fileKey]);
  if (content) return children(content);
  if (!isSought) return null;
  return (
    <Notice title={files.gone}>
      <p>{files.goneWhy}</p>
      <Button icon={FolderOpen} tone="primary" label={open.chooseFile} onClick={() => pickFile(openLater)} />
    </Notice>
  );
}
