import { expose } from 'comlink';
import type { Report } from '../../kit/useJob.ts';
import { plotFormulas, plotTable, type FormulaRequest, type TableRequest } from './answer.ts';

expose((request: FormulaRequest | TableRequest, report: Report) =>
  'ends' in request ? plotFormulas(request) : plotTable(request, report),
);
