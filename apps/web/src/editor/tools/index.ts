import { move, place } from './drag.ts';
import { fill } from './fill.ts';
import { eraser, pencil } from './pencil.ts';
import { select } from './select.ts';
import { block, line, rectangle } from './shapes.ts';

export const TOOLS = { place, move, pencil, line, rectangle, block, fill, eraser, select };

export type ToolId = keyof typeof TOOLS;

export const usesBrush = (tool: ToolId) => tool !== 'move' && tool !== 'eraser' && tool !== 'select';

/** One key press is a whole gesture with these tools; the others need a second cell. */
export const needsOneCell = (tool: ToolId) => tool === 'pencil' || tool === 'eraser' || tool === 'fill';
