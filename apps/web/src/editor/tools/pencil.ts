import { FLOOR } from '@critical-mass/core';
import { paint, type Tool } from './tool.ts';

export const pencil: Tool = (stroke) => paint(stroke, stroke.path);

export const eraser: Tool = (stroke) => pencil({ ...stroke, glyph: FLOOR });
