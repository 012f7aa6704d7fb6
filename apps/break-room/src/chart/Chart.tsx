import { download } from '@critical-mass/ui/download.ts';
import { useLanguage } from '@critical-mass/ui/language.ts';
import { useTheme } from '@critical-mass/ui/theme.ts';
import {
  BarController,
  BarElement,
  Chart as Drawing,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  TimeScale,
  Tooltip,
} from 'chart.js';
import 'chartjs-adapter-luxon';
import { useEffect, useImperativeHandle, useRef, type Ref } from 'react';
import './chart.css';
import type { Plot, Point } from './series.ts';
import { COLOURS, datasetsOf, optionsOf, type Kind } from './settings.ts';

Drawing.register(
  BarController,
  BarElement,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  TimeScale,
  Tooltip,
);
Drawing.defaults.font.family = "'Rubik Variable', system-ui, sans-serif";
Drawing.defaults.font.size = 13;

export interface ChartHandle {
  savePicture: (name: string) => void;
}

interface Props {
  /** What the chart shows, for those who cannot see it. */
  label: string;
  plot: Plot;
  ref?: Ref<ChartHandle>;
}

export function Chart({ label, plot, ref }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const drawing = useRef<Drawing<Kind, Point[]>>(null);
  const theme = useTheme();
  const language = useLanguage();

  useEffect(() => {
    if (!canvas.current) return undefined;
    // Painted, not styled, so that a saved picture has it too.
    function beforeDraw({ ctx, width, height }: Drawing) {
      ctx.fillStyle = COLOURS[theme].paper;
      ctx.fillRect(0, 0, width, height);
    }
    const made = new Drawing<Kind, Point[]>(canvas.current, {
      type: 'line',
      data: { datasets: [] },
      options: optionsOf({ series: [], x: { label: '' }, y: { label: '' } }, theme, 'en'),
      plugins: [{ id: 'paper', beforeDraw }],
    });
    drawing.current = made;
    return () => made.destroy();
  }, [theme]);

  useEffect(() => {
    const chart = drawing.current;
    if (!chart) return;
    chart.data.datasets = datasetsOf(plot.series, theme);
    chart.options = optionsOf(plot, theme, language);
    chart.update();
  }, [plot, theme, language]);

  useImperativeHandle(ref, () => ({
    savePicture(name) {
      drawing.current?.tooltip?.setActiveElements([], { x: 0, y: 0 });
      drawing.current?.update();
      canvas.current?.toBlob((picture) => picture && download(name, picture));
    },
  }));

  return (
    <div className="chart" role="img" aria-label={label}>
      <canvas ref={canvas} />
    </div>
  );
}
