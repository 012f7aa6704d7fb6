// What a game shows and says in answer to a move. None of it is needed to show a room.
export { KillingBlast } from './blast/KillingBlast.tsx';
export { scorchAt } from './blast/scorch.ts';
export { rowsAt } from './blast/standing.ts';
export { announceStep, describeRoom } from './instruments/announce.ts';
export { DoorPointer } from './view/DoorPointer.tsx';
export { Effects } from './view/Effects.tsx';
export { withFeedback } from './words/en-feedback.ts';
