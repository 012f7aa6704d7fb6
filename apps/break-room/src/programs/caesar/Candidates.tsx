import { useId } from 'react';
import { Sheet } from '../../kit/Sheet.tsx';
import { useWording } from '../../kit/wording.ts';
import type { Answer } from './answer.ts';
import { caesarWords } from './words.ts';

interface Props {
  candidates: Answer['candidates'];
  chosen: number;
  onChoose: (shift: number) => void;
}

export function Candidates({ candidates, chosen, onChoose }: Props) {
  const words = useWording(caesarWords);
  const name = useId();
  return (
    <Sheet
      label={words.candidates}
      className="caesar-candidates"
      head={[words.shift, words.known, words.reads]}
      rows={candidates.map(({ shift, known, preview }) => [
        <label key={shift}>
          <input type="radio" name={name} checked={shift === chosen} onChange={() => onChoose(shift)} />
          {shift}
        </label>,
        `${Math.round(100 * known)}%`,
        preview,
      ])}
    />
  );
}
