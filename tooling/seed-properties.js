import fc from 'fast-check';

// Every run tries the same cases, so a failure can be repeated. Set SEED to explore others.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1600), numRuns: 200 });
