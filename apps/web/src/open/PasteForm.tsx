import { useState } from 'react';
import { Button } from '@critical-mass/ui/Button.tsx';
import { Field } from '@critical-mass/ui/Field.tsx';
import { KeptTexts } from '../mend/KeptTexts.tsx';
import { useWords } from '../words/words.ts';
import { openLater } from './open-later.ts';

export default function PasteForm() {
  const { open } = useWords();
  const [text, setText] = useState('');
  return (
    <>
      <Field label={open.paste} hint={open.pasteHint}>
        {(control) => (
          <textarea
            {...control}
            rows={5}
            spellCheck={false}
            autoCapitalize="off"
            value={text}
            onChange={({ target }) => setText(target.value)}
          />
        )}
      </Field>
      <Button label={open.openPasted} disabled={text.trim() === ''} onClick={() => openLater(text)} />
      <KeptTexts />
    </>
  );
}
