/** For vite-plugin-pwa. Each app has a worker of its own, which keeps only that app's files. */
export const offlineSettings = {
  // The app registers the worker itself, and decides when an update may take over.
  injectRegister: false as const,
  registerType: 'prompt' as const,
  workbox: {
    globPatterns: ['**/*.{html,js,css,svg,png}', '**/*-latin-*.woff2', '**/KaTeX_{Main,Math,Size?}-*.woff2'],
    ignoreURLParametersMatching: [/./],
    navigateFallback: null,
    clientsClaim: true,
    // It goes by address prefix, so the main game's worker would delete the break room's files.
    cleanupOutdatedCaches: false,
  },
};
