import { Button } from '@critical-mass/ui/Button.tsx';
import { useLanguage } from '@critical-mass/ui/language.ts';
import { ArrowLeftRight } from 'lucide-react';
import { useMemo } from 'react';
import { DataInput } from '../../desk/DataInput.tsx';
import { TablePreview } from '../../desk/preview/TablePreview.tsx';
import { useTableInput } from '../../desk/preview/useTableInput.ts';
import { tableWords } from '../../desk/preview/words.ts';
import { Notes, Refusal } from '../../desk/Remarks.tsx';
import { Result } from '../../desk/Result.tsx';
import { SaveFile } from '../../desk/Save.tsx';
import { useComputed } from '../../desk/useComputed.ts';
import { useDraftChoice } from '../../desk/useDraft.ts';
import { Choice } from '../../kit/Choice.tsx';
import { Layout } from '../../kit/Layout.tsx';
import { figure } from '../../kit/numbers.ts';
import { say } from '../../kit/outcome.ts';
import { Sheet } from '../../kit/Sheet.tsx';
import { Status } from '../../kit/Status.tsx';
import { useWording } from '../../kit/wording.ts';
import { USUAL } from '../../tables/table.ts';
import { MOST_SHOWN, type Answer, type Request } from './answer.ts';
import './matrices.css';
import { matrixSayings, matrixWords, sizeText } from './words.ts';

const OPERATIONS = { add: 'A + B', subtract: 'A − B', multiply: 'A × B' };

const createWorker = () => new Worker(new URL('./answer.worker.ts', import.meta.url), { type: 'module' });

export default function View() {
  const words = useWording(matrixWords);
  const sayings = useWording(matrixSayings);
  const { help } = useWording(tableWords);
  const language = useLanguage();
  const one = useTableInput('matrix-a', '1 2 3\n4 5 6', USUAL);
  const other = useTableInput('matrix-b', '2 0\n1 -1\n0.5 3', USUAL);
  const [order, setOrder] = useDraftChoice('matrix-order', ['given', 'swapped']);
  const [a, b] = order === 'given' ? [one, other] : [other, one];
  const [operation, setOperation] = useDraftChoice('matrix-operation', ['multiply', 'add', 'subtract']);
  const request = useMemo(
    (): Request => ({
      operands: [
        { source: a.source, options: a.options },
        { source: b.source, options: b.options },
      ],
      operation,
      language,
    }),
    [a.source, a.options, b.source, b.options, operation, language],
  );
  const computed = useComputed<Request, Answer>(createWorker, request);
  const outcome = computed.output?.result;
  const result = outcome && 'value' in outcome ? outcome.value : null;

  return (
    <Layout help={[...words.help, help]}>
      <div className="operands">
        {[a, b].map((input, index) => {
          const read = computed.output?.operands[index];
          const name = words.matrix(index === 0 ? 'A' : 'B');
          return (
            <div key={index} className="stack">
              <DataInput label={name} of={input} rows={4} takesStrays={false} />
              <TablePreview
                of={input}
                name={name}
                canSkip={false}
                preview={read?.preview}
                problem={read && 'problem' in read ? read.problem : undefined}
              />
              <Notes lines={read && 'value' in read ? [`${name}: ${sizeText(read.value)}.`] : []} />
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
        <Button
          icon={ArrowLeftRight}
          show="shrinks"
          label={words.swap}
          onClick={() => setOrder(order === 'given' ? 'swapped' : 'given')}
        />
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
