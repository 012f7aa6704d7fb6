import { binsOf } from '../../apps/break-room/src/programs/histogram/bins.ts';
import { answerTo as sampled } from '../../apps/break-room/src/programs/histogram/sample.ts';
import { answerTo as calculated } from '../../apps/break-room/src/programs/matrices/answer.ts';
import { USUAL } from '../../apps/break-room/src/tables/table.ts';
import { Random } from '../../packages/random/src/index.ts';
import { underTwoSeconds, type Figure } from './figures.ts';

const random = new Random(1);
const unheard = () => undefined;

const fileOf = (rows: number, row: (index: number) => string) => ({
  file: new File([Array.from({ length: rows }, (_, index) => row(index)).join('\r\n')], 'data.csv'),
});

/** From the bytes of a file to the counts. */
async function histogram(style: string, row: (index: number) => string): Promise<Figure> {
  const source = fileOf(1_000_001, (index) => (index === 0 ? row(1).replace(/[^;]+/g, 'name') : row(index)));
  const began = performance.now();
  const answer = await sampled({ source, options: { ...USUAL, column: null } }, unheard);
  const counted =
    'value' in answer ? binsOf(answer.value.sorted, 50).reduce((sum, { count }) => sum + count, 0) : 0;
  if (counted !== 1_000_000) throw new Error(`The histogram counted ${counted} values.`);
  return underTwoSeconds(`Histogram of 1,000,000 values, ${style}`, (performance.now() - began) / 1000);
}

/** From the bytes of two files to the saved CSV. */
async function product(): Promise<Figure> {
  const matrix = () =>
    fileOf(300, () => Array.from({ length: 300 }, () => random.uniform(-99, 99).toFixed(4)).join(','));
  const operands = [
    { source: matrix(), options: USUAL },
    { source: matrix(), options: USUAL },
  ] as const;
  const began = performance.now();
  const { result } = await calculated({ operands, operation: 'multiply', language: 'en' }, unheard);
  if (!result || 'problem' in result) throw new Error('The product was refused.');
  return underTwoSeconds('300 × 300 product', (performance.now() - began) / 1000);
}

export async function tools(): Promise<Figure[]> {
  return [
    await histogram('one column', () => random.uniform(-999, 999).toFixed(5)),
    await histogram(
      'numbered, decimal commas',
      (index) => `${index};${random.uniform(0, 99).toFixed(3).replace('.', ',')}`,
    ),
    await product(),
  ];
}
