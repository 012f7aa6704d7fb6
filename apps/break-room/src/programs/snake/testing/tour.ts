/** A closed way through every cell of an even board: along the rows, and home by the first column. */
export function tour({ head: { x, y }, size }) {
  const isEastward = (y - size / 2) % 2 === 0;
  const [onward, home, lastRow] = (size / 2) % 2 === 0 ? ['down', 'up', size - 1] : ['up', 'down', 0];
  if (x === 0) return y === size - 1 - lastRow ? 'right' : home;
  if (isEastward) return x < size - 1 ? 'right' : onward;
  return x > 1 || y === lastRow ? 'left' : onward;
}
