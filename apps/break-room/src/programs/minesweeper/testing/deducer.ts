// Shares no code with the dealer's deduction: it tries every way of laying mines around some numbers.

export function touching({ columns }, a, b) {
  const [across, down] = [(a % columns) - (b % columns), Math.floor(a / columns) - Math.floor(b / columns)];
  return Math.max(Math.abs(across), Math.abs(down)) === 1;
}

/** The cells that are the same in every layout that fits these clues, each with whether it is a mine. */
function forcedBy(clues) {
  const cells = [...new Set(clues.flatMap(({ hidden }) => hidden))];
  const masks = clues.map(({ hidden }) =>
    hidden.reduce((mask, cell) => mask | (1 << cells.indexOf(cell)), 0),
  );
  const bitsIn = (mask) => (mask === 0 ? 0 : 1 + bitsIn(mask & (mask - 1)));
  let [always, ever] = [-1, 0];
  for (let layout = 0; layout < 1 << cells.length; layout++) {
    if (!clues.every(({ mines }, index) => bitsIn(layout & masks[index]) === mines)) continue;
    always &= layout;
    ever |= layout;
  }
  return cells.flatMap((cell, bit) =>
    (always ^ ever) & (1 << bit) ? [] : [[cell, (ever & (1 << bit)) > 0]],
  );
}

export function nextMoves(field, faces) {
  const showing = (face) => [...faces.keys()].filter((cell) => faces[cell] === face);
  const [hidden, flags] = [showing('hidden'), showing('flag')];
  if (flags.length === field.mines) return hidden.map((cell) => [cell, false]);
  const clues = faces.flatMap((face, cell) => {
    const around = (cells) => cells.filter((other) => touching(field, cell, other));
    const near = face > 0 ? around(hidden) : [];
    return near.length > 0 ? [{ hidden: near, mines: face - around(flags).length }] : [];
  });
  const alone = clues.flatMap((clue) => forcedBy([clue]));
  if (alone.length > 0) return alone;
  return clues.flatMap((a, index) =>
    clues
      .slice(0, index)
      .flatMap((b) => (a.hidden.some((cell) => b.hidden.includes(cell)) ? forcedBy([a, b]) : [])),
  );
}
