import { FolderOpen } from 'lucide-react';
import { Button } from '@critical-mass/ui/Button.tsx';
import { Dialog } from '@critical-mass/ui/Dialog.tsx';
import { EncodingDialog } from '@critical-mass/ui/EncodingDialog.tsx';
import { useWords } from '../words/words.ts';
import { Failure } from './Failure.tsx';
import { openLater } from './open-later.ts';
import { hideOpenDialog, useOpening } from './opening.ts';
import { PasteBox } from './PasteBox.tsx';
import { pickFile } from '@critical-mass/ui/pick-file.ts';

export function OpenDialog() {
  const { open } = useWords();
  const { isOpen, failure, question } = useOpening();
  if (question) {
    const answer: typeof question.onChoose = (...choice) => {
      // At once, so that a second tap cannot import the file twice.
      hideOpenDialog();
      question.onChoose(...choice);
    };
    return <EncodingDialog key={question.number} {...question} onChoose={answer} onClose={hideOpenDialog} />;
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
