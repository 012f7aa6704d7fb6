import { contentKey } from '@critical-mass/level';
import { remembered } from '@critical-mass/ui/remembered.ts';

/** A room's `contentKey`. Working out a thousand is felt, and a pack's list is shown again after every room. */
export const keyOf = remembered(contentKey);
