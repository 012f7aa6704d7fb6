import { Button } from '@critical-mass/ui/Button.tsx';
import { download } from '@critical-mass/ui/download.ts';
import { toast } from '@critical-mass/ui/toast.ts';
import { Copy, Download, ImageDown } from 'lucide-react';
import type { RefObject } from 'react';
import type { ChartHandle } from '../chart/Chart.tsx';
import { useWording } from '../kit/wording.ts';
import { deskWords } from './words.ts';

const TYPES = { csv: 'text/csv', txt: 'text/plain' };

interface Props {
  name: string;
  extension: keyof typeof TYPES;
  contents: () => string | Blob;
}

export function SaveFile({ name, extension, contents }: Props) {
  const words = useWording(deskWords);
  const save = () => download(`${name}.${extension}`, new Blob([contents()], { type: TYPES[extension] }));
  return (
    <Button icon={Download} label={extension === 'csv' ? words.saveCsv : words.saveText} onClick={save} />
  );
}

interface ChartProps {
  name: string;
  csv: () => Blob;
  chart: RefObject<ChartHandle | null>;
}

/** A chart's figures, and its picture. */
export function SaveChart({ name, csv, chart }: ChartProps) {
  const words = useWording(deskWords);
  return (
    <>
      <SaveFile name={name} extension="csv" contents={csv} />
      <Button
        icon={ImageDown}
        label={words.savePicture}
        onClick={() => chart.current?.savePicture(`${name}.png`)}
      />
    </>
  );
}

export function CopyText({ label, text }: { label?: string; text: string }) {
  const words = useWording(deskWords);
  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      toast(words.copied);
    } catch {
      toast(words.notCopied);
    }
  }
  return (
    <Button
      icon={Copy}
      show={label ? 'icon' : 'label'}
      label={label ?? words.copy}
      onClick={() => void copy()}
    />
  );
}
