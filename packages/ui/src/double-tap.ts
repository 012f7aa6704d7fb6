/** Two presses as close as this, in time and in pixels, are a double tap. */
const DOUBLE_TAP = { ms: 350, distance: 22 };

export const isDoubleTap = (first: PointerEvent, second: PointerEvent) =>
  second.timeStamp - first.timeStamp < DOUBLE_TAP.ms &&
  Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < DOUBLE_TAP.distance;
