/** The most people of the largest size still fit in the hall, and the largest pass the narrowest door. */
export const LIMITS = {
  count: { min: 1, max: 500 },
  size: { min: 0.2, max: 0.7 },
  door: { min: 0.8, max: 4 },
};
