import type { encodingWords as english } from '../en/encoding.ts';

export const encodingWords: typeof english = {
  title: 'Wybierz kodowanie pliku',
  why: (name, line) =>
    `Plik „${name}” nie jest w UTF-8 (zob. wiersz ${line}) i nie podaje, jak zapisano w nim litery. Wybierz kodowanie, w którym podgląd wygląda poprawnie.`,
  encoding: 'Kodowanie',
  preview: 'Podgląd',
  misfit: (line) => `W tym kodowaniu plik jest niepoprawny (zob. wiersz ${line}). Spróbuj innego.`,
  open: 'Otwórz w tym kodowaniu',
  cancel: 'Anuluj',
  writings: {
    central: 'Polskie i sąsiednie',
    western: 'Zachodnioeuropejskie',
    baltic: 'Bałtyckie',
    cyrillic: 'Cyrylica',
    greek: 'Greckie',
    turkish: 'Tureckie',
    hebrew: 'Hebrajskie',
    arabic: 'Arabskie',
    vietnamese: 'Wietnamskie',
    thai: 'Tajskie',
    japanese: 'Japońskie',
    chinese: 'Chińskie',
    korean: 'Koreańskie',
    unicode: 'Unicode',
  },
};
