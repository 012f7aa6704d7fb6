packages:
  - apps/*
  - packages/*
  - bench
  - tooling

engineStrict: true
strictPeerDependencies: true
savePrefix: ''
# esbuild's binary comes as an optional package, so its install script has nothing to do.
ignoredBuiltDependencies:
  - esbuild

catalog:
  '@types/node': 20.19.9
  fast-check: 4.11.1
  vitest: 4.1.12
  zod: 4.6.7
