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

# Only KaTeX's own command uses this, and it needs Node 22.
overrides:
  'katex>commander': '-'
  # Later versions of TypeScript have no API for it to call.
  'dts-bundle-generator>typescript': 6.0.3

catalog:
  '@axe-core/playwright': 4.13.0
  '@fontsource-variable/rubik': 5.3.0
  '@fontsource/ibm-plex-mono': 5.3.2
  '@playwright/test': 1.64.1
  '@types/node': 20.19.9
  '@types/react': 19.3.4
  '@types/react-dom': 19.3.0
  '@vitejs/plugin-react': 6.4.0
  'comlink': 4.4.2
  'fast-check': 4.11.1
  'idb': 8.0.4
  'lucide-react': 1.95.0
  'react': 19.3.1
  'react-dom': 19.3.1
  'vite': 8.4.5
  'vite-plugin-pwa': 2.0.0
  'vitest': 4.1.12
  'zod': 4.6.7
  'zustand': 5.1.0
