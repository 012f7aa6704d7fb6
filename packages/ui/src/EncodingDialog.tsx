import { decodeText } from '@critical-mass/text/decode.ts';
import { ENCODINGS, firstFitting, nameOf, type Encoding } from '@critical-mass/text/encodings.ts';
import { previewOf } from '@critical-mass/text/preview.ts';
import { encodingWords } from '@critical-mass/words/encoding';
import { useMemo, useState } from 'react';
import { Button } from './Button.tsx';
import { Dialog } from './Dialog.tsx';
import './encoding.css';
import { Field } from './Field.tsx';
import { useLanguage } from './language.ts';

export interface EncodingQuestion {
  /** What the person calls the file. */
  readonly name: string;
  readonly bytes: Uint8Array;
  /** An earlier answer, to start from. */
  readonly chosen?: Encoding;
  readonly onChoose: (text: string, encoding: Encoding) => void;
}

const LONGEST_NAME = 80;

/** Asks in which encoding a file that is not UTF-8 was saved. Only one in which all of it is valid can be chosen. */
export function EncodingDialog({
  name,
  bytes,
  chosen,
  onChoose,
  onClose,
}: EncodingQuestion & { onClose: () => void }) {
  const words = encodingWords[useLanguage()];
  const [faultyLine] = useState(() => decodeText(bytes).fault?.line ?? 1);
  const [encoding, setEncoding] = useState(() => chosen ?? firstFitting(bytes) ?? 'windows-1250');
  const { text, fault } = useMemo(() => decodeText(bytes, encoding), [bytes, encoding]);
  const preview = useMemo(() => previewOf(text), [text]);
  return (
    <Dialog title={words.title} onClose={onClose}>
      <p className="encoding-why">{words.why(name.slice(-LONGEST_NAME), faultyLine)}</p>
      <Field label={words.encoding} error={fault ? words.misfit(fault.line) : undefined}>
        {(control) => (
          <select
            {...control}
            data-first
            value={encoding}
            onChange={({ target }) => setEncoding(target.value as Encoding)}
          >
            {Object.entries(ENCODINGS).map(([label, writing]) => (
              <option key={label} value={label}>
                {`${nameOf(label)} · ${words.writings[writing]}`}
              </option>
            ))}
          </select>
        )}
      </Field>
      <Field label={words.preview}>
        {(control) => (
          <output {...control} className="encoding-preview">
            {preview
              .join('\n')
              .split(/([^\0-\x7f]+)/)
              .map((part, index) => (index % 2 === 0 ? part : <mark key={index}>{part}</mark>))}
          </output>
        )}
      </Field>
      <div className="cluster">
        <Button
          tone="primary"
          label={words.open}
          disabled={fault !== null}
          onClick={() => onChoose(text, encoding)}
        />
        <Button label={words.cancel} onClick={onClose} />
      </div>
    </Dialog>
  );
}
