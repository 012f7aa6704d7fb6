export const guide = {
  goal: 'Blow the door and walk out before time is up. The clock runs only while Homer moves, so think for as long as you like. He cannot stand still, though: to sit out a fuse, he has to pace.',
  lessons: {
    push: [
      'Pushing',
      'A step takes 1 s and a push 5 s. Homer pushes one piece at a time, and never pulls. Mars is only a red crate.',
    ],
    criticalMass: [
      'Critical mass',
      'Two Jupiters that touch explode 5 s later. The blast reaches two cells, through walls, and breaks doors. Get clear.',
    ],
    saturn: ['Saturn’s three', 'Two Saturns are safe. Three that touch explode just as Jupiters do.'],
    annihilation: ['Annihilation', 'Jupiter and Saturn vanish when they touch, with no blast at all.'],
    donut: [
      'Donuts',
      'A dropped donut explodes after 20 s and clears the four cells beside it, but no wall or door. Step on it to take it back.',
    ],
    chain: ['Chains', 'A blast sets off every donut that it reaches, lit or not, in the same second.'],
    turning: ['Turning Saturn', 'Any blast turns a Saturn into a Jupiter.'],
    beer: ['Beer', 'Homer drinks any beer that he steps on. That takes 30 s, and fuses burn on meanwhile.'],
  },
  controls: [
    [
      'Keyboard:',
      'arrows or WASD move, Space drops, P paces, Z or U undoes, Y redoes, R restarts, H hints, L describes the room to a screen reader.',
    ],
    ['Touch or mouse:', 'swipe to step, tap a cell to walk there, or use the pad. Hold undo to rewind.'],
    ['Gamepad:', 'the cross or stick moves, A drops, B undoes, X paces, Y hints, Start restarts.'],
  ],
  about: 'About',
  aboutText: [
    'Critical Mass is a puzzle game with a level editor, and a solver that tells you whether your room can be escaped.',
    'There is no account and no server. A link holds the whole room; your designs and scores stay in this browser. After one visit it works offline, and your browser can install it.',
    'It is free software under the MIT licence. The icons are from Lucide (ISC licence), and the typefaces are Rubik and IBM Plex Mono (SIL Open Font License).',
  ],
};
