import { FolderOpen } from 'lucide-react';
import { lazy, Suspense } from 'react';
import { Button } from '@critical-mass/ui/Button.tsx';
import { Dialog } from '@critical-mass/ui/Dialog.tsx';
import { useWords } from '../words/words.ts';
import { Failure } from './Failure.tsx';
import { openLater } from './open-later.ts';
import { hideOpenDialog, useOpening } from './opening.ts';
import { PasteBox } from './PasteBox.tsx';
import { pickFile } from '@critical-mass/ui/pick-file.ts';

const EncodingPrompt = lazy(() => import('./EncodingPrompt.tsx'));

export function OpenDialog() {
  const { open } = useWords();
  const { isOpen, failure, question } = useOpening();
  if (question) {
    return (
      <Suspense>
        <EncodingPrompt key={question.number} question={question} />
      </Suspense>
    );
  }
  if (!isOpen) return null;
  return (
    <Dialog title={failure ? open.failed : open.title} onClose={hideOpenDialog}>
      {failure && <Failure loaded={failure} />}
      <Button
        icon={FolderOpen}
        data-first
        tone={failure ? 'plain' : 'primary'}
        label={open.chooseFile}
        onClick={() => pickFile(openLater)}
      />
      <p className="soft">{open.dropHint}</p>
      <PasteBox />
    </Dialog>
  );
}
