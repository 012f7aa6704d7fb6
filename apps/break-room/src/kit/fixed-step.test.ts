import { expect, test } from 'vitest';
import { FixedStep } from './fixed-step.ts';

test.each([16, 32, 64, 128, 256])('ten seconds at %d frames a second make the same steps', (frames) => {
  const clock = new FixedStep();
  const steps = Array.from({ length: frames * 10 }, () => clock.stepsFor(1 / frames, 50));
  expect(steps.reduce((sum, count) => sum + count)).toBe(500);
});

test('a long stall is not made up', () => {
  expect(new FixedStep().stepsFor(3600, 60)).toBe(15);
});
