import * as mathjs from 'mathjs';

// The full build, because the one for plain numbers prints a third as 0.3333333333333333.
export const math = mathjs.create(
  {
    ...mathjs.derivativeDependencies,
    ...mathjs.addDependencies,
    ...mathjs.subtractDependencies,
    ...mathjs.multiplyDependencies,
    ...mathjs.divideDependencies,
    ...mathjs.powDependencies,
    ...mathjs.unaryMinusDependencies,
    ...mathjs.fractionDependencies,
  },
  // By default it takes any number under 1e-15, such as the charge of an electron, for zero.
  { absTol: 0, relTol: Number.EPSILON / 4 },
);
