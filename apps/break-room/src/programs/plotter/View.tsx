import { useMemo } from 'react';
import { useTableInput } from '../../desk/preview/useTableInput.ts';
import { tableWords } from '../../desk/preview/words.ts';
import { useDraft, useDraftChoice } from '../../desk/useDraft.ts';
import { useInput, type Input } from '../../desk/useInput.ts';
import { formulaWords } from '../../formulas/words.ts';
import { Choice } from '../../kit/Choice.tsx';
import { Layout } from '../../kit/Layout.tsx';
import { TextInput } from '../../kit/TextInput.tsx';
import { useWording } from '../../kit/wording.ts';
import { FormulaPlot } from './FormulaPlot.tsx';
import { OPTIONS } from './options.ts';
import type { Labels } from './Plotted.tsx';
import { TablePlot } from './TablePlot.tsx';
import { plotterWords } from './words.ts';

const READINGS = ['0;20;20', '2;48;23', '4;71;31', '6;83;42', '8;88;51', '10;90;57'];

export default function View() {
  const words = useWording(plotterWords);
  const { spelling } = useWording(formulaWords);
  const { help } = useWording(tableWords);
  const [mode, setMode] = useDraftChoice('plotter-mode', ['formulas', 'table']);
  const [x, setX] = useDraft('plotter-x-label', '');
  const [y, setY] = useDraft('plotter-y-label', '');
  const labels = useMemo((): Labels => ({ x, y }), [x, y]);
  const formulas = useInput('plotter-formulas', 'x sin x\n1/x');
  const table = useTableInput('plotter-table', [words.exampleHeader, ...READINGS].join('\n'), OPTIONS);

  // Somebody who brings a CSV means a table, whichever box is in view.
  const formulasOrTable: Input = {
    ...formulas,
    setOpened(opened) {
      const isTable = /\.[ct]sv$/i.test(opened?.file.name ?? '');
      (isTable ? table : formulas).setOpened(opened);
      if (isTable) setMode('table');
    },
  };

  const panel = (
    <div className="pair">
      {(['x', 'y'] as const).map((axis) => (
        <TextInput
          key={axis}
          label={words.axisLabel(axis)}
          value={labels[axis]}
          onChange={axis === 'x' ? setX : setY}
        />
      ))}
    </div>
  );
  return (
    <Layout help={mode === 'table' ? [help, words.tableHelp] : [spelling, words.formulaHelp]} panel={panel}>
      <Choice label={words.mode} hidesLabel options={words.modes} value={mode} onChange={setMode} />
      {mode === 'table' ? (
        <TablePlot input={table} labels={labels} />
      ) : (
        <FormulaPlot input={formulasOrTable} labels={labels} />
      )}
    </Layout>
  );
}
