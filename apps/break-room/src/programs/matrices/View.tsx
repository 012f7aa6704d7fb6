import { Button } from '@critical-mass/ui/Button.tsx';
import { useLanguage } from '@critical-mass/ui/language.ts';
import { ArrowLeftRight } from 'lucide-react';
import { useMemo, useState } from 'react';
import { DataInput } from '../../desk/DataInput.tsx';
import { Notes, Refusal } from '../../desk/Remarks.tsx';
import { Result } from '../../desk/Result.tsx';
import { SaveFile } from '../../desk/Save.tsx';
import { useComputed } from '../../desk/useComputed.ts';
import { useInput, type Input } from '../../desk/useInput.ts';
import { Choice } from '../../kit/Choice.tsx';
import { Layout } from '../../kit/Layout.tsx';
import { figure } from '../../kit/numbers.ts';
import { say } from '../../kit/outcome.ts';
import { Sheet } from '../../kit/Sheet.tsx';
import { Status } from '../../kit/Status.tsx';
import { useWording } from '../../kit/wording.ts';
import { USUAL } from '../../tables/table.ts';
import { TableSettings } from '../../tables/TableSettings.tsx';
import { tableWords, useTableSaying } from '../../tables/words.ts';
import { MOST_SHOWN, type Answer, type Request } from './answer.ts';
import './matrices.css';
import type { Operation } from './matrix.ts';
import { matrixSayings, matrixWords, sizeText } from './words.ts';

const OPERATIONS = { add: 'A + B', subtract: 'A − B', multiply: 'A × B' };

const createWorker = () => new Worker(new URL('./answer.worker.ts', import.meta.url), { type: 'module' });

function copy({ text, opened }: Input, to: Input): void {
  to.setText(text);
  to.setOpened(opened);
}

export default function View() {
  const words = useWording(matrixWords);
  const sayings = useWording(matrixSayings);
  const { help } = useWording(tableWords);
  const said = useTableSaying();
  const language = useLanguage();
  const a = useInput('matrix-a', '1 2 3\n4 5 6');
  const b = useInput('matrix-b', '2 0\n1 -1\n0.5 3');
  const [operation, setOperation] = useState<Operation>('multiply');
  const [options, setOptions] = useState(USUAL);
  const request = useMemo(
    (): Request => ({ sources: [a.source, b.source], operation, options, language }),
    [a.source, b.source, operation, options, language],
  );
  const computed = useComputed<Request, Answer>(createWorker, request);
  const outcome = computed.output?.result;
  const result = outcome && 'value' in outcome ? outcome.value : null;

  function swap() {
    copy(a, b);
    copy(b, a);
  }

  return (
    <Layout
      help={[...words.help, help]}
      panel={<TableSettings value={options} canSkip={false} onChange={setOptions} />}
    >
      <div className="operands">
        {[a, b].map((input, index) => {
          const read = computed.output?.operands[index];
          const name = words.matrix(index === 0 ? 'A' : 'B');
          return (
            <div key={index} className="stack">
              <DataInput label={name} of={input} rows={4} takesStrays={false} />
              {read && 'problem' in read && <Refusal>{`${name}. ${said(read.problem)}`}</Refusal>}
              <Notes
                lines={
                  read && 'value' in read
                    ? [`${name}: ${sizeText(read.value)}.`, ...read.value.notes.map(said)]
                    : []
                }
              />
            </div>
          );
        })}
      </div>
      <div className="cluster">
        <div className="grow">
          <Choice
            label={words.operation}
            hidesLabel
            options={OPERATIONS}
            value={operation}
            onChange={setOperation}
          />
        </div>
        <Button icon={ArrowLeftRight} show="shrinks" label={words.swap} onClick={swap} />
      </div>
      <Result
        of={computed}
        actions={result && <SaveFile name="matrix" extension="csv" contents={() => result.csv} />}
      >
        {outcome && 'problem' in outcome && <Refusal>{say(sayings, outcome.problem)}</Refusal>}
        {result && (
          <Sheet
            label={words.result}
            className="matrix"
            rows={result.corner.map((cells) => cells.map((value) => figure(value, language, 15)))}
          />
        )}
        <Status>
          {result &&
            `${words.result}: ${sizeText(result)}. ${Math.max(result.rows, result.columns) > MOST_SHOWN ? words.corner : ''}`}
        </Status>
      </Result>
    </Layout>
  );
}
