/** The crate stands where Homer must be to push the Jupiter straight, but he can also take it round the crate. */
export const GUARDED = '#########|#.......#|#.......#|DJ.J$.@.#|#.......#|#.......#|#########';
export const NO_DONUTS = { rules: { donuts: 0 } };
/** In 24 s, and in 34 s. */
export const BY_CRATE = 'luldlrrlrr6l';
export const ROUND_THE_CRATE = 'lulldurrdd3lrl3ulddl';
