export const solver = {
  watch: 'Watch',
  crashed: 'The solver stopped unexpectedly',
};
