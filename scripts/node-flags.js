/**
 * For the checks and tests, which make a great deal of short-lived garbage. A roomy nursery is collected less often,
 * and with every core busy, the collector's own threads would only wait for each other.
 */
export const NODE_FLAGS = ['--min-semi-space-size=64', '--max-semi-space-size=64', '--single-threaded-gc'];
