import { DataInput } from '../../desk/DataInput.tsx';
import { Refusal } from '../../desk/Remarks.tsx';
import { Result } from '../../desk/Result.tsx';
import { CopyText, SaveFile } from '../../desk/Save.tsx';
import type { Source, SourceProblem } from '../../desk/source.ts';
import { useComputed } from '../../desk/useComputed.ts';
import { useInput } from '../../desk/useInput.ts';
import { sourceSayings } from '../../desk/words.ts';
import type { LinesProblem } from '../../formulas/lines.ts';
import type { FormulaProblem } from '../../formulas/problems.ts';
import { formulaSayings, formulaWords } from '../../formulas/words.ts';
import { Layout } from '../../kit/Layout.tsx';
import { say } from '../../kit/outcome.ts';
import { useWording } from '../../kit/wording.ts';
import type { Answer, Answers, Derived } from './answers.ts';
import './derivative.css';
import type { Obstacle } from './obstacles.ts';
import { Typeset } from './Typeset.tsx';
import { derivativeWords, obstacleSayings } from './words.ts';

const EXAMPLE = 'x^7 * cos(pi*x)\n\\frac{\\sin(a x)}{x}';

const createWorker = () => new Worker(new URL('./answers.worker.ts', import.meta.url), { type: 'module' });

const equationOf = ({ variable, formula, derivative }: Derived) =>
  `\\frac{d}{d${variable}}\\left(${formula.latex}\\right) = ${derivative.latex}`;

export default function View() {
  const words = useWording(derivativeWords);
  const shared = useWording(formulaWords);
  const sayings = {
    ...useWording(sourceSayings),
    ...useWording(formulaSayings),
    ...useWording(obstacleSayings),
  };
  const input = useInput('derivative', EXAMPLE);
  const computed = useComputed<Source, Answers>(createWorker, input.source);
  const { output } = computed;
  const answers = output && 'value' in output ? output.value : [];

  const said = (problem: SourceProblem | LinesProblem | FormulaProblem | Obstacle) =>
    say<typeof problem>(sayings, problem);
  function written(answer: Answer): string {
    if ('problem' in answer) return `${shared.onLine(answer.line, said(answer.problem))}\n`;
    const { variable, formula, derivative } = answer.value;
    return `f(${variable}) = ${formula.plain}\nf'(${variable}) = ${derivative.plain}\nLaTeX: ${equationOf(answer.value)}\n`;
  }
  const actions = answers.some((answer) => 'value' in answer) && (
    <SaveFile name="derivative" extension="txt" contents={() => answers.map(written).join('\n')} />
  );

  return (
    <Layout help={[...words.help, shared.spelling]}>
      <DataInput label={shared.formulas} of={input} rows={3} />
      <Result of={computed} actions={actions}>
        {output && 'problem' in output && <Refusal>{said(output.problem)}</Refusal>}
        {answers.map((answer) =>
          'problem' in answer ? (
            <Refusal key={answer.line}>{written(answer)}</Refusal>
          ) : (
            <div key={answer.line} className="derivative">
              <Typeset latex={equationOf(answer.value)} />
              {(['plain', 'latex'] as const).map((spelling) => (
                <p key={spelling}>
                  <span className="soft">{words.spellings[spelling]}</span>
                  <code>{answer.value.derivative[spelling]}</code>
                  <CopyText
                    label={words.copy(words.spellings[spelling], answer.line)}
                    text={answer.value.derivative[spelling]}
                  />
                </p>
              ))}
            </div>
          ),
        )}
      </Result>
    </Layout>
  );
}
