import { clamp } from '@critical-mass/ui/clamp.ts';
import type { Point, Series } from '../../chart/series.ts';
import type { Interval } from '../../formulas/interval.ts';
import { formulaLines, type LinesProblem } from '../../formulas/lines.ts';
import type { FormulaProblem } from '../../formulas/problems.ts';
import { readFormula } from '../../formulas/read.ts';
import { trace, type Trace } from '../../formulas/trace.ts';
import type { Outcome } from '../../kit/outcome.ts';
import type { Drawing } from './drawing.ts';

export type CurveFault = { readonly line: number } & (
  FormulaProblem | { readonly code: 'nowhere' | 'shattered' }
);

/** Beside a pole, this share of the values at each end is left out of the picture, so that the rest can be seen. */
const CROPPED = 0.04;
/** The chart's own arithmetic overflows on much more. */
const FARTHEST = 1e300;

function rangeOf({ samples, poles }: Trace): [number, number] {
  const values = samples
    .map(({ y }) => y)
    .filter((y) => Math.abs(y) < FARTHEST)
    .sort((a, b) => a - b);
  const [least = 0, greatest = 0] = [values[0], values.at(-1)];
  if (poles.length === 0) return [least, greatest];
  const cut = Math.floor(values.length * CROPPED);
  const [low = 0, high = 0] = [values[cut], values.at(-1 - cut)];
  return [Math.max(low - (high - low) / 10, least), Math.min(high + (high - low) / 10, greatest)];
}

/** A mistake on one line leaves the others in the picture. */
export function drawCurves(
  text: string,
  interval: Interval,
): Outcome<Drawing & { faults: CurveFault[] }, LinesProblem> {
  const lines = formulaLines(text);
  if ('problem' in lines) return lines;
  const faults: CurveFault[] = [];
  const curves = lines.value.flatMap(({ number: line, text: typed }) => {
    const read = readFormula(typed);
    if ('problem' in read) faults.push({ line, ...read.problem });
    if ('problem' in read) return [];
    const traced = trace(read.value.at, interval);
    const isNowhere = traced.samples.every(({ y }) => Number.isNaN(y));
    if (isNowhere || traced.isShattered) faults.push({ line, code: isNowhere ? 'nowhere' : 'shattered' });
    return isNowhere ? [] : [{ label: typed.trim(), variable: read.value.variable, ...traced }];
  });

  const ends = curves.flatMap(rangeOf);
  const [low, high] = [Math.min(...ends), Math.max(...ends)];
  const isFlat = high - low <= 1e-12 * Math.abs(high);
  const margin = isFlat ? Math.abs(high) / 2 || 1 : (high - low) / 20;
  // A canvas loses lines that run too far out of it.
  const inReach = ({ x, y }: Point) => ({
    x,
    y: clamp(y, low - 1e3 * margin, high + 1e3 * margin),
  });
  const series = curves.map(({ label, points, samples, isShattered }): Series =>
    isShattered
      ? { label, kind: 'dots', points: samples.map(inReach) }
      : { label, kind: 'line', points: points.map(inReach) },
  );
  const variable = curves[0]?.variable ?? 'x';
  const rows =
    curves[0]?.samples.map(({ x }, row) => [
      Number(x.toPrecision(14)),
      ...curves.map(({ samples }) => samples[row]?.y ?? NaN),
    ]) ?? [];
  return {
    value: {
      plot: {
        series,
        x: { label: variable, min: interval.from, max: interval.to },
        y: { label: 'y', min: low - margin, max: high + margin },
      },
      table: [[variable, ...curves.map(({ label }) => label)], ...rows],
      faults,
    },
  };
}
