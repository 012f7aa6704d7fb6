import { useLanguage } from '@critical-mass/ui/language.ts';
import { useMemo } from 'react';
import { DataInput } from '../../desk/DataInput.tsx';
import { Refusal } from '../../desk/Remarks.tsx';
import type { SourceProblem } from '../../desk/source.ts';
import { useComputed } from '../../desk/useComputed.ts';

import type { Input } from '../../desk/useInput.ts';
import { sourceSayings } from '../../desk/words.ts';
import { IntervalInput } from '../../formulas/IntervalInput.tsx';
import type { LinesProblem } from '../../formulas/lines.ts';
import { useEnds } from '../../formulas/useEnds.ts';
import { formulaSayings, formulaWords } from '../../formulas/words.ts';
import { say } from '../../kit/outcome.ts';
import { useWording } from '../../kit/wording.ts';
import type { FormulaAnswer, FormulaRequest } from './answer.ts';
import { createWorker } from './create-worker.ts';
import type { CurveFault } from './curves.ts';
import { Plotted, type Labels } from './Plotted.tsx';
import { faultSayings } from './words.ts';

export function FormulaPlot({ input, labels }: { input: Input; labels: Labels }) {
  const words = useWording(formulaWords);
  const sayings = {
    ...useWording(sourceSayings),
    ...useWording(formulaSayings),
    ...useWording(faultSayings),
  };
  const language = useLanguage();
  const [ends, setEnds] = useEnds('plotter', '-2pi', '2pi');
  const { source } = input;
  const request = useMemo(() => ({ source, ends, language }), [source, ends, language]);
  const computed = useComputed<FormulaRequest, FormulaAnswer>(createWorker, request);
  const { problem, intervalProblem, faults = [] } = computed.output ?? {};
  const said = (fact: SourceProblem | LinesProblem | CurveFault) => say<typeof fact>(sayings, fact);
  return (
    <>
      <DataInput label={words.formulas} of={input} rows={3} />
      <IntervalInput value={ends} problem={intervalProblem} onChange={setEnds} />
      <Plotted of={computed} labels={labels}>
        {problem && <Refusal>{said(problem)}</Refusal>}
        {faults.map((fault) => (
          <Refusal key={fault.line}>{words.onLine(fault.line, said(fault))}</Refusal>
        ))}
      </Plotted>
    </>
  );
}
