import { useCallback, useMemo, useState } from 'react';
import { Refusal } from '../../desk/Remarks.tsx';
import { useDraft } from '../../desk/useDraft.ts';
import { readInterval } from '../../formulas/interval.ts';
import { IntervalInput } from '../../formulas/IntervalInput.tsx';
import type { FormulaProblem } from '../../formulas/problems.ts';
import { readFormula } from '../../formulas/read.ts';
import { useEnds } from '../../formulas/useEnds.ts';
import { formulaSayings, formulaWords } from '../../formulas/words.ts';
import { Layout } from '../../kit/Layout.tsx';
import { NumberInput } from '../../kit/NumberInput.tsx';
import { say } from '../../kit/outcome.ts';
import { SeedInput } from '../../kit/SeedInput.tsx';
import { TextInput } from '../../kit/TextInput.tsx';
import { useSimulation } from '../../kit/useSimulation.ts';
import { useWording } from '../../kit/wording.ts';
import './monte-carlo.css';
import { rectangleAround, type CurveProblem } from './rectangle.ts';
import { Run } from './Run.tsx';
import { Throws } from './throws.ts';
import { curveSayings, monteCarloWords } from './words.ts';

const NO_RUN = { isOver: true, step: () => undefined };

export default function View() {
  const words = useWording(monteCarloWords);
  const { spelling } = useWording(formulaWords);
  const sayings = { ...useWording(formulaSayings), ...useWording(curveSayings) };
  const [text, setText] = useDraft('monte-carlo', '1 + x sin(x)^2');
  const [ends, setEnds] = useEnds('monte-carlo', '0', '2pi');
  const [total, setTotal] = useState(20_000);

  const formula = useMemo(() => readFormula(text), [text]);
  const interval = useMemo(() => readInterval(ends), [ends]);
  const f = 'value' in formula ? formula.value.at : null;
  const rectangle = useMemo(
    () => (f && 'value' in interval ? rectangleAround(f, interval.value) : null),
    [f, interval],
  );
  const simulation = useSimulation({
    create: useCallback(
      (seed: number) =>
        f && rectangle && 'value' in rectangle ? new Throws(f, rectangle.value, total, seed) : NO_RUN,
      [f, rectangle, total],
    ),
    stepsPerSecond: 40,
  });
  const throws = simulation.model instanceof Throws ? simulation.model : null;
  const problem = rectangle && 'problem' in rectangle ? rectangle.problem : throws?.problem;

  const panel = (
    <>
      <NumberInput label={words.total} value={total} min={10} max={100_000_000} isWhole onChange={setTotal} />
      <SeedInput of={simulation} />
    </>
  );
  return (
    <Layout help={[...words.help, spelling]} panel={panel}>
      <div className="integral">
        <TextInput
          label={words.formula}
          value={text}
          error={'problem' in formula ? say<FormulaProblem>(sayings, formula.problem) : undefined}
          onChange={setText}
        />
        <IntervalInput
          value={ends}
          problem={'problem' in interval ? interval.problem : undefined}
          onChange={setEnds}
        />
      </div>
      {problem && <Refusal>{say<CurveProblem>(sayings, problem)}</Refusal>}
      {!problem && throws && 'value' in formula && (
        <Run formula={formula.value} throws={throws} controls={simulation} />
      )}
    </Layout>
  );
}
