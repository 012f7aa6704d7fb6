import { move, place } from './drag.ts';
import { eraser, pencil } from './pencil.ts';

export const TOOLS = { place, move, pencil, eraser };

export type ToolId = keyof typeof TOOLS;
