import type { MathNode } from 'mathjs';

export interface Printed {
  readonly plain: string;
  readonly latex: string;
}

const OPTIONS = { parenthesis: 'auto', implicit: 'show' };

/** Both spellings can be typed back in. */
export function printed(tree: MathNode): Printed {
  return {
    plain: tree.toString(OPTIONS).replaceAll(' ^ ', '^').replaceAll('log(', 'ln('),
    latex: tree
      .toTex(OPTIONS)
      .replace(/([{(]) /g, '$1')
      .trim(),
  };
}
