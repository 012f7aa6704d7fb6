import { circle, flat, line } from './shapes.ts';
import { makeLook, type Look } from './tiles.ts';

// A floor's pattern is faint, so that it is never taken for a piece.
const GROOVE = 'rgb(0 0 0 / 9%)';
const INLAY = 'rgb(0 0 0 / 5%)';

/** The look of each chapter of the campaign, by its id. */
export const CHAPTER_LOOKS: Readonly<Record<string, Look>> = {
  // Linoleum, painted panels and red brick.
  'first-shift': makeLook({
    light: { floor: ['#f7f0dd', '#f0e7cd'], outer: '#113d29', trim: '#4e7861', inner: '#c26b4c' },
    dark: { floor: ['#7d745b', '#756c53'], outer: '#0a2518', trim: '#789d88', inner: '#ffc9b0' },
    flooring: [line('M0 0h32v32H0z', GROOVE, 1)],
    plating: 'M5 5h22v20H5z',
    bond: 'M0 0h32M0 8h32M0 16h32M0 24h32M0 32h32M16 0v8M8 8v8M24 8v8M16 16v8M8 24v8M24 24v8',
  }),
  // A star chart under a night sky, and moon rock.
  'other-planets': makeLook({
    light: { floor: ['#f2eeff', '#eae4ff'], outer: '#2f2d6e', trim: '#6569b0', inner: '#9079ac' },
    dark: { floor: ['#77718d', '#6f6985'], outer: '#1c1b45', trim: '#8b90cf', inner: '#dfcdf7' },
    flooring: [line(circle(0, 0, 9) + circle(32, 0, 9) + circle(0, 32, 9) + circle(32, 32, 9), GROOVE, 1)],
    plating: 'M9 6v8M5 10h8M24 21h.4M22 6h.4M8 25h.4',
    bond: 'M0 10l10 3 11-4 11 1M0 23l13-2 9 4 10-2M10 13l3 8M21 9l-3-9M22 25l-4 7',
  }),
  // The canteen: diamond tiles, a chocolate counter and mint glaze.
  'snack-break': makeLook({
    light: { floor: ['#ffebee', '#ffe0e3'], outer: '#56281d', trim: '#966356', inner: '#349181' },
    dark: { floor: ['#8b6d71', '#836569'], outer: '#351811', trim: '#b88a7e', inner: '#a1e1d3' },
    flooring: [flat('M16 0l16 16-16 16L0 16z', INLAY)],
    plating: 'M0 10q8 9 16 0q8 9 16 0M0 21q8 9 16 0q8 9 16 0',
    bond: 'M0 0h32v32H0zM0 11h32M0 21h32M11 0v32M21 0v32',
  }),
  // Cracked concrete, braced hoardings and old brick.
  demolition: makeLook({
    light: { floor: ['#f4efea', '#ede6df'], outer: '#3c342e', trim: '#b57f26', inner: '#c06a6b' },
    dark: { floor: ['#7a746d', '#726c65'], outer: '#241f1b', trim: '#bb8d49', inner: '#ffc7c5' },
    flooring: [line('M3 9l5 2 2 5M22 27l3-4 5-1M21 6h.5M9 26h.5M26 13h.5', GROOVE, 1.2)],
    plating: 'M4 4l24 24M28 4L4 28',
    bond: 'M0 0h32M0 11h32M0 21h32M0 32h32M11 0v11M22 11v10M8 21v11M24 0l-3 5 3 6M12 11l3 5-3 5',
  }),
  // Office carpet, drawn blinds and glass bricks.
  overtime: makeLook({
    light: { floor: ['#e2f2ff', '#d4eaff'], outer: '#203559', trim: '#587099', inner: '#8b826f' },
    dark: { floor: ['#61778e', '#596f86'], outer: '#122038', trim: '#8096ba', inner: '#dbd4c4' },
    flooring: [line('M4 5h8M4 11h8M20 21h8M20 27h8M21 4v8M27 4v8M5 20v8M11 20v8', GROOVE, 1.2)],
    plating: 'M4 6h24M4 12h24M4 18h24M4 24h24',
    bond: 'M0 0h32v32H0zM16 0v32M0 16h32M5 10l5-5M21 10l5-5M5 26l5-5M21 26l5-5',
  }),
  // Planks, shipping containers and cinder blocks.
  'loading-bay': makeLook({
    light: { floor: ['#fdeedd', '#f8e4ce'], outer: '#621d1c', trim: '#a55a55', inner: '#6d8698' },
    dark: { floor: ['#84715c', '#7c6a54'], outer: '#3d1110', trim: '#c7837d', inner: '#c3d7e6' },
    flooring: [line('M0 0h32M0 11h32M0 21h32M0 32h32M9 0v11M25 11v10M15 21v11', GROOVE, 1)],
    plating: 'M4 0v32M12 0v32M20 0v32M28 0v32',
    bond: 'M0 0h32M0 16h32M0 32h32M24 0v16M8 16v16',
  }),
  // Tread plate, fans and green glazed brick.
  'turbine-hall': makeLook({
    light: { floor: ['#e2f3f6', '#d4ebf0'], outer: '#083b48', trim: '#487684', inner: '#6c8c4a' },
    dark: { floor: ['#62787d', '#5a7175'], outer: '#05242c', trim: '#749ba8', inner: '#c2dda9' },
    flooring: [line('M5 11l6-6M21 5l6 6M5 21l6 6M21 27l6-6', GROOVE, 2)],
    plating: `${circle(16, 15, 10)}M16 15q-5-5 0-10M16 15q5-5 10 0M16 15q5 5 0 10M16 15q-5 5-10 0`,
    bond: 'M0 16L16 0l16 16-16 16zM8 8l16 16',
  }),
  // A glowing lattice, fuel rods and lead shielding.
  'reactor-core': makeLook({
    light: { floor: ['#dff7da', '#d1f0ca'], outer: '#2b3833', trim: '#439c2c', inner: '#7a81a2' },
    dark: { floor: ['#5e7c57', '#567550'], outer: '#19221f', trim: '#5da64c', inner: '#cdd3ee' },
    flooring: [line('M0 16h5l6-16h10l6 16h5M5 16l6 16h10l6-16', GROOVE, 1.2)],
    plating: circle(9, 9, 4) + circle(23, 9, 4) + circle(9, 22, 4) + circle(23, 22, 4),
    bond: 'M0 3l16 6 16-6M0 14l16 6 16-6M0 25l16 6 16-6M8 6v11M24 17v11',
  }),
  // Marble under the alarm lamps, chevrons and dressed stone.
  'ten-minutes': makeLook({
    light: { floor: ['#fcede6', '#f7e3db'], outer: '#59213f', trim: '#e95854', inner: '#7c838b' },
    dark: { floor: ['#847168', '#7c6961'], outer: '#371326', trim: '#ea7069', inner: '#cfd5dc' },
    flooring: [flat('M0 0h5L0 5zM32 0v5l-5-5zM32 32h-5l5-5zM0 32v-5l5 5z', GROOVE)],
    plating: 'M6 14l10-8 10 8M6 24l10-8 10 8',
    bond: 'M0 0h32v32H0zM0 20h20V0M20 12h12M12 20v12M20 20h12',
  }),
};
