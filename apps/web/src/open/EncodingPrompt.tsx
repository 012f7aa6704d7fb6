import { EncodingDialog, type EncodingQuestion } from '@critical-mass/ui/EncodingDialog.tsx';
import { hideOpenDialog } from './opening.ts';

export default function EncodingPrompt({ question }: { question: EncodingQuestion }) {
  const answer: EncodingQuestion['onChoose'] = (...choice) => {
    // At once, so that a second tap cannot import the file twice.
    hideOpenDialog();
    question.onChoose(...choice);
  };
  return <EncodingDialog {...question} onChoose={answer} onClose={hideOpenDialog} />;
}
