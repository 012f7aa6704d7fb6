const TESTS = '\\.test\\.|/testing/';

/** The workspace packages that each package may import. Apps may import any package. */
const MAY_IMPORT = {
  core: [],
  text: [],
  level: ['core', 'text'],
  random: [],
  generator: ['core', 'level', 'random', 'solver'],
  solver: ['core', 'level', 'random'],
  words: ['core', 'level', 'solver'],
  campaign: ['core', 'level', 'solver'],
  storage: [],
  sound: [],
  ui: ['storage', 'text', 'words'],
  fame: ['storage', 'ui'],
  player: ['core', 'level', 'solver', 'sound', 'ui', 'words'],
  api: ['core', 'generator', 'level', 'solver', 'words'],
  harness: [],
};

const layers = Object.entries(MAY_IMPORT).map(([name, allowed]) => ({
  name: `${name}-imports-downward`,
  from: { path: `^packages/${name}/` },
  to: { path: '^(apps|packages)/', pathNot: `^packages/(${[name, ...allowed].join('|')})/` },
}));

export default {
  forbidden: [
    ...layers,
    {
      name: 'apps-stand-apart',
      from: { path: '^apps/([^/]+)/' },
      to: { path: '^apps/', pathNot: '^apps/$1/' },
    },
    {
      name: 'programs-stand-apart',
      from: { path: '^apps/break-room/src/programs/([^/]+)/' },
      to: { path: '^apps/break-room/src/programs/', pathNot: '^apps/break-room/src/programs/$1/' },
    },
    {
      // So that tuning the solver changes neither a shipped room nor a seed's.
      name: 'rooms-use-the-solver-only-in-tests',
      from: { path: '^packages/(campaign|generator)/', pathNot: TESTS },
      to: { path: '^packages/solver/' },
    },
    {
      name: 'player-keeps-its-state-per-instance',
      from: { path: '^packages/player/', pathNot: TESTS },
      to: { path: '^packages/(storage/|ui/src/(settings|language|theme|route|toast)\\.ts)', reachable: true },
    },
    {
      name: 'core-has-no-dependency',
      from: { path: '^packages/core/', pathNot: TESTS },
      to: { pathNot: '^packages/core/' },
    },
    {
      name: 'packages-run-in-a-browser',
      from: { path: '^packages/[^/]+/src/', pathNot: TESTS },
      to: { dependencyTypes: ['core'] },
    },
    { name: 'no-cycles', from: {}, to: { circular: true } },
    { name: 'no-unresolved', from: {}, to: { couldNotResolve: true, pathNot: '^virtual:' } },
  ].map((rule) => ({ severity: 'error', ...rule })),
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^(apps|packages)/[^/]+/(dist|test-results|playwright-report)/' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'browser', 'node', 'default'],
      mainFields: ['module', 'main'],
    },
  },
};
