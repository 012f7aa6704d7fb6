import type { Words } from '../en/index.ts';

export const open: Words['open'] = {
  title: 'Otwórz',
  chooseFile: 'Wybierz plik',
  dropHint:
    'Poziom, zestaw, pokój tekstowy lub kopia zapasowa. Plik można też upuścić, a tekst wkleić, w dowolnym miejscu strony.',
  paste: 'Wklej link, JSON lub rzędy tekstu',
  pasteHint: 'Spacje i podziały wiersza w linku nie przeszkadzają.',
  openPasted: 'Otwórz to',
  mend: 'Napraw w edytorze',
  failed: 'Tego pokoju nie da się otworzyć',
  remote: 'Pokój z innej witryny',
};
