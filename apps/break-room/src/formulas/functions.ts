/** Every function that a formula may call, under the name that mathjs has for it. */
export const FUNCTIONS: ReadonlyMap<string, (value: number) => number> = new Map(
  Object.entries({
    sin: Math.sin,
    cos: Math.cos,
    tan: Math.tan,
    cot: (x: number) => 1 / Math.tan(x),
    sec: (x: number) => 1 / Math.cos(x),
    csc: (x: number) => 1 / Math.sin(x),
    asin: Math.asin,
    acos: Math.acos,
    atan: Math.atan,
    sinh: Math.sinh,
    cosh: Math.cosh,
    tanh: Math.tanh,
    coth: (x: number) => 1 / Math.tanh(x),
    sech: (x: number) => 1 / Math.cosh(x),
    csch: (x: number) => 1 / Math.sinh(x),
    asinh: Math.asinh,
    acosh: Math.acosh,
    atanh: Math.atanh,
    exp: Math.exp,
    log: Math.log,
    log2: Math.log2,
    log10: Math.log10,
    sqrt: Math.sqrt,
    cbrt: Math.cbrt,
    abs: Math.abs,
    sign: Math.sign,
    floor: Math.floor,
    ceil: Math.ceil,
    round: Math.round,
  }),
);

/** Other spellings, with those of Polish schoolbooks. */
export const ALIASES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    ln: 'log',
    lg: 'log10',
    tg: 'tan',
    ctg: 'cot',
    cosec: 'csc',
    arcsin: 'asin',
    arccos: 'acos',
    arctan: 'atan',
    arctg: 'atan',
    tgh: 'tanh',
    ctgh: 'coth',
    arcsinh: 'asinh',
    arccosh: 'acosh',
    arctanh: 'atanh',
    arsinh: 'asinh',
    arcosh: 'acosh',
    artanh: 'atanh',
    sgn: 'sign',
  }),
);

export const CONSTANTS: ReadonlyMap<string, number> = new Map(Object.entries({ pi: Math.PI, e: Math.E }));

export const GREEK: ReadonlyMap<string, string> = new Map(
  Object.entries({ π: 'pi', α: 'alpha', β: 'beta', θ: 'theta', λ: 'lambda', φ: 'phi', ω: 'omega' }),
);

const LARGEST_ODD_ROOT = 99;

/** As on paper: an odd root of a negative number is real, so (−8)^(1/3) is −2. */
export function power(base: number, exponent: number): number {
  if (base >= 0 || Number.isInteger(exponent)) return base ** exponent;
  for (let root = 3; root <= LARGEST_ODD_ROOT; root += 2) {
    const whole = Math.round(exponent * root);
    if (Math.abs(exponent * root - whole) < 1e-12) return (-1) ** whole * (-base) ** exponent;
  }
  return NaN;
}
