import { nameOf } from '@critical-mass/text/encodings.ts';
import { Button } from '@critical-mass/ui/Button.tsx';
import { EncodingDialog } from '@critical-mass/ui/EncodingDialog.tsx';
import { Languages } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useWording } from '../kit/wording.ts';
import { readBytes, textOf, type OpenFile } from './source.ts';
import { deskWords } from './words.ts';

interface Props {
  of: OpenFile;
  onChoose: (opened: OpenFile) => void;
}

/** For a file that is not UTF-8: asks for its encoding, and lets the answer be changed. */
export function FileEncoding({ of: { file, encoding }, onChoose }: Props) {
  const words = useWording(deskWords);
  const [unclear, setUnclear] = useState<{ file: File; bytes: Uint8Array } | null>(null);
  const [isAsking, setAsking] = useState(false);
  const isChosen = encoding !== undefined;
  useEffect(() => {
    let isCurrent = true;
    void readBytes(file).then((read) => {
      if (!isCurrent || 'problem' in read) return;
      const plain = textOf(read.value);
      if (!('problem' in plain) || plain.problem.code !== 'encoding') return;
      setUnclear({ file, bytes: read.value });
      setAsking((wasAsking) => wasAsking || !isChosen);
    });
    return () => {
      isCurrent = false;
    };
  }, [file, isChosen]);

  if (unclear?.file !== file) return null;
  return (
    <div className="cluster">
      <Button
        icon={Languages}
        tone={isChosen ? 'plain' : 'primary'}
        label={isChosen ? words.changeEncoding(nameOf(encoding)) : words.chooseEncoding}
        onClick={() => setAsking(true)}
      />
      {isAsking && (
        <EncodingDialog
          name={file.name}
          bytes={unclear.bytes}
          chosen={encoding}
          onChoose={(_, chosen) => {
            setAsking(false);
            onChoose({ file, encoding: chosen });
          }}
          onClose={() => setAsking(false)}
        />
      )}
    </div>
  );
}
