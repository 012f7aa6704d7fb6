// The rules read word for word: every second, every cell, no short cut. The engine is held equal to this.
const OFFSETS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

export function playLiterally({ rows, rules, kinds }, commands) {
  const cells = rows.flatMap((row, top) =>
    [...row].map((glyph, left) => ({
      x: left + 1,
      y: top + 1,
      exit: glyph === 'D',
      start: glyph === '@',
      kind: kinds.find((kind) => kind.glyph === glyph),
      at: undefined,
    })),
  );
  const named = (id) => kinds.find((kind) => kind.id === id);
  const apart = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
  const beside = (cell, [dx, dy]) => cells.find(({ x, y }) => x === cell.x + dx && y === cell.y + dy);
  const set = (cell, kind, at) => Object.assign(cell, { kind, at });
  const state = { status: 'playing', time: 0, donuts: rules.donuts };
  let homer = cells.find((cell) => cell.start);

  function ignite() {
    for (const first of cells.filter((cell) => cell.kind?.criticalMass)) {
      const group = new Set([first]);
      for (const member of group) {
        for (const cell of cells) if (cell.kind === first.kind && apart(cell, member) === 1) group.add(cell);
      }
      if (group.size < first.kind.criticalMass) continue;
      const at = Math.min(state.time + first.kind.fuse, ...[...group].map((cell) => cell.at ?? Infinity));
      for (const cell of group) cell.at = at;
    }
  }

  function explode() {
    const sources = new Set(cells.filter((cell) => cell.at === state.time));
    const hit = new Set();
    let killed = false;
    for (const source of sources) {
      const hits = (cell, durability) =>
        durability !== null && Math.max(apart(cell, source), durability) <= source.kind.strength;
      killed ||= hits(homer, rules.homerDurability);
      for (const cell of cells) {
        if (cell.kind && hits(cell, cell.kind.durability)) (cell.kind.chains ? sources : hit).add(cell);
      }
    }
    for (const cell of hit) set(cell, named(cell.kind.becomes));
    for (const cell of sources) set(cell);
    return killed;
  }

  function annihilate() {
    const unlit = (cell) => cell?.kind && cell.at === undefined;
    for (const cell of cells) {
      for (const other of [beside(cell, OFFSETS.right), beside(cell, OFFSETS.down)]) {
        if (!unlit(cell) || !unlit(other)) continue;
        if (cell.kind.annihilates !== other.kind.id && other.kind.annihilates !== cell.kind.id) continue;
        set(cell);
        set(other);
      }
    }
  }

  function react() {
    ignite();
    const killed = explode();
    ignite();
    annihilate();
    if (killed) state.status = 'killed';
    else if (state.time >= rules.timeLimit) state.status = 'timeout';
  }

  function move(offset) {
    const next = beside(homer, offset);
    const beyond = beside(next, offset);
    const isOpen = () =>
      next.kind?.touch === 'push' ? beyond && !beyond.kind : next.kind?.touch !== 'block';
    if (!isOpen()) return;
    const lasts = !next.kind || next.kind.touch === 'collect' ? rules.stepTime : next.kind.seconds;
    const lands = next.kind?.touch === 'consume' ? 1 : lasts;
    for (let second = 1; second <= lasts && state.status === 'playing'; second++) {
      state.time++;
      if (second === lands && isOpen()) {
        if (next.kind?.touch === 'push') set(beyond, next.kind, next.at);
        if (next.kind?.touch === 'collect') state.donuts++;
        homer = set(next);
      }
      if (homer.exit) state.status = 'escaped';
      else react();
    }
  }

  react();
  for (const command of commands) {
    if (state.status !== 'playing') break;
    if (command !== 'drop') move(OFFSETS[command]);
    else if (state.donuts > 0 && !homer.kind) {
      state.donuts--;
      set(homer, named('donut'), state.time + named('donut').fuse);
    }
  }
  const glyphsOfRow = (y) => cells.filter((cell) => cell.y === y).map((cell) => cell.kind?.glyph ?? '.');
  return {
    ...state,
    homer: { x: homer.x, y: homer.y },
    rows: rows.map((_, top) => glyphsOfRow(top + 1).join('')),
    fuses: cells.filter((cell) => cell.at !== undefined).map(({ x, y, at }) => ({ x, y, at })),
  };
}
