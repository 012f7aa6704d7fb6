import type { Card } from '../../kit/wording.ts';

export const card: Card = {
  en: { title: 'Castle siege', line: 'Aim the cannon and blast your way to the powder kegs.' },
  pl: { title: 'Oblężenie zamku', line: 'Wyceluj armatę i przebij się do beczek z prochem.' },
};
