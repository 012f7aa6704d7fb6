import { Button } from '@critical-mass/ui/Button.tsx';
import { pickFile } from '@critical-mass/ui/pick-file.ts';
import { FileText, FolderOpen, X } from 'lucide-react';
import { useId, useRef, useState, type ClipboardEvent } from 'react';
import { excerpt } from '../kit/outcome.ts';
import { useWording } from '../kit/wording.ts';
import './desk.css';
import { FileEncoding } from './FileEncoding.tsx';
import { Refusal } from './Remarks.tsx';
import { MAX_BYTES } from './source.ts';
import { useDrop } from './useDrop.ts';
import type { Input } from './useInput.ts';
import { deskWords, sourceSayings } from './words.ts';

/** A text box stalls on more characters than this, so a longer paste is held as a file. */
const LONGEST_TYPED = 200_000;

interface Props {
  label: string;
  of: Input;
  rows?: number;
  /** Prose wraps; a table keeps its rows. */
  wraps?: boolean;
  /** Whether a file that is dropped anywhere on the page comes here. */
  takesStrays?: boolean;
}

/** Typed, pasted, chosen or dropped input. */
export function DataInput({ label, of: input, rows = 5, wraps = false, takesStrays = true }: Props) {
  const words = useWording(deskWords);
  const sayings = useWording(sourceSayings);
  const id = useId();
  const opener = useRef<HTMLButtonElement>(null);
  const [refusedBytes, setRefusedBytes] = useState(0);

  function open(file: File | null) {
    const isTooLarge = file !== null && file.size > MAX_BYTES;
    setRefusedBytes(isTooLarge ? file.size : 0);
    if (isTooLarge) return;
    input.setOpened(file && { file });
    // The box or the button that had the focus is about to go.
    opener.current?.focus({ preventScroll: true });
  }
  function type(text: string) {
    setRefusedBytes(0);
    if (text.length > LONGEST_TYPED) open(new File([text], words.pasted));
    else input.setText(text);
  }
  function paste(event: ClipboardEvent<HTMLTextAreaElement>) {
    const pasted = event.clipboardData.getData('text/plain');
    const file = event.clipboardData.files[0];
    const { value, selectionStart, selectionEnd } = event.currentTarget;
    if (pasted.length > LONGEST_TYPED)
      type(value.slice(0, selectionStart) + pasted + value.slice(selectionEnd));
    else if (file && !pasted) open(file);
    else return;
    event.preventDefault();
  }
  const { isOver, target } = useDrop(open, takesStrays);

  const name = excerpt(input.opened?.file.name ?? '');
  return (
    <div
      className={`data-input ${isOver ? 'over' : ''}`}
      role="group"
      aria-labelledby={`${id}-label`}
      {...target}
    >
      <div className="cluster">
        <label id={`${id}-label`} htmlFor={id} className="grow">
          {label}
        </label>
        <Button
          ref={opener}
          icon={FolderOpen}
          label={words.open}
          aria-label={words.openFor(label)}
          onClick={() => pickFile(open)}
        />
        <span className="soft wide-only">{words.orDrop}</span>
      </div>
      {input.opened ? (
        <div className="open-file">
          <FileText aria-hidden />
          <p className="grow">
            <bdi>{name}</bdi> <span className="soft">{words.size(input.opened.file.size)}</span>
          </p>
          <Button icon={X} show="icon" tone="quiet" label={words.close(name)} onClick={() => open(null)} />
        </div>
      ) : (
        <textarea
          {...{ id, rows }}
          value={input.text}
          wrap={wraps ? 'soft' : 'off'}
          autoCapitalize="off"
          autoCorrect="off"
          spellCheck={false}
          onPaste={paste}
          onChange={({ target: { value } }) => type(value)}
        />
      )}
      {input.lostFile && <p className="notice">{words.lost(excerpt(input.lostFile))}</p>}
      {input.opened && <FileEncoding of={input.opened} onChoose={input.setOpened} />}
      {refusedBytes > 0 && <Refusal>{sayings.tooLarge({ code: 'tooLarge', bytes: refusedBytes })}</Refusal>}
    </div>
  );
}
