import { say } from '../kit/outcome.ts';
import { TextInput } from '../kit/TextInput.tsx';
import { useWording } from '../kit/wording.ts';
import type { IntervalProblem, TypedEnds } from './interval.ts';
import { formulaSayings, formulaWords } from './words.ts';

interface Props {
  value: TypedEnds;
  problem: IntervalProblem | undefined;
  onChange: (value: TypedEnds) => void;
}

export function IntervalInput({ value, problem, onChange }: Props) {
  const words = useWording(formulaWords);
  const sayings = useWording(formulaSayings);
  return (
    <div className="pair">
      {(['from', 'to'] as const).map((end) => (
        <TextInput
          key={end}
          label={words[end]}
          value={value[end]}
          error={problem?.end === end ? say<IntervalProblem['cause']>(sayings, problem.cause) : undefined}
          onChange={(text) => onChange({ ...value, [end]: text })}
        />
      ))}
    </div>
  );
}
