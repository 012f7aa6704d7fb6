import { english } from '@critical-mass/words/en';
import { app, home, open } from './app.ts';
import { editor, forms } from './editor.ts';
import { library, share } from './library.ts';
import { play } from './play.ts';
import { solver } from './solver.ts';

export const en = { game: english, app, home, open, play, editor, forms, library, share, solver };
