import { fixed } from '../kit/numbers.ts';
import type { Sayings } from '../kit/outcome.ts';
import { bilingual } from '../kit/wording.ts';
import type { SourceProblem } from './source.ts';

/** Rounded up, so that what is refused never reads as exactly the limit. */
const mebibytes = (bytes: number) => Math.ceil((bytes / 2 ** 20) * 10) / 10;

export const sourceSayings = bilingual<Sayings<SourceProblem>>(
  {
    tooLarge: ({ bytes }) => `That is ${fixed(mebibytes(bytes), 'en', 1)} MiB, and the limit is 16 MiB.`,
    workbook: () =>
      'That is a workbook, a document or an archive. Save it as CSV or text, or paste its contents.',
    notText: () => 'That file is not text. Save it as CSV or text, or paste its contents.',
    unreadable: () => 'That file could not be read. It may be a folder, or have changed; open it again.',
    encoding: ({ line }) => `That file is not in UTF-8 (see line ${line}). Choose its encoding to open it.`,
    damaged: ({ line, encoding }) => `That file is marked as ${encoding}, but is damaged on line ${line}.`,
  },
  {
    tooLarge: ({ bytes }) => `To ma ${fixed(mebibytes(bytes), 'pl', 1)} MiB, a limit wynosi 16 MiB.`,
    workbook: () =>
      'To skoroszyt, dokument lub archiwum. Zapisz go jako CSV lub tekst albo wklej jego treść.',
    notText: () => 'Ten plik nie jest tekstem. Zapisz go jako CSV lub tekst albo wklej jego treść.',
    unreadable: () =>
      'Nie udało się odczytać pliku. Może to folder albo plik się zmienił; otwórz go ponownie.',
    encoding: ({ line }) =>
      `Ten plik nie jest w UTF-8 (zob. wiersz ${line}). Wybierz jego kodowanie, aby go otworzyć.`,
    damaged: ({ line, encoding }) =>
      `Ten plik jest oznaczony jako ${encoding}, ale jest uszkodzony w wierszu ${line}.`,
  },
);

export const deskWords = bilingual(
  {
    open: 'Open a file',
    openFor: (label: string) => `Open a file: ${label}`,
    close: (name: string) => `Close ${name}`,
    lost: (name: string) => `“${name}” is no longer open. What you see comes from the text above.`,
    orDrop: 'or drop one here',
    chooseEncoding: 'Choose the encoding',
    changeEncoding: (name: string) => `Read as ${name}. Change`,
    pasted: 'Pasted text',
    size: (bytes: number) => `${Math.ceil(bytes / 1024).toLocaleString('en')} KiB`,
    saveCsv: 'Save CSV',
    savePicture: 'Save picture',
    saveText: 'Save text',
    copy: 'Copy',
    copied: 'Copied.',
    notCopied: 'The browser would not copy it. Select the text, or save it.',
  },
  {
    open: 'Otwórz plik',
    openFor: (label) => `Otwórz plik: ${label}`,
    close: (name) => `Zamknij ${name}`,
    lost: (name) => `Plik „${name}” nie jest już otwarty. To, co widać, pochodzi z tekstu powyżej.`,
    orDrop: 'albo upuść go tutaj',
    chooseEncoding: 'Wybierz kodowanie',
    changeEncoding: (name) => `Odczytano jako ${name}. Zmień`,
    pasted: 'Wklejony tekst',
    size: (bytes) => `${Math.ceil(bytes / 1024).toLocaleString('pl')} KiB`,
    saveCsv: 'Zapisz CSV',
    savePicture: 'Zapisz obraz',
    saveText: 'Zapisz tekst',
    copy: 'Kopiuj',
    copied: 'Skopiowano.',
    notCopied: 'Przeglądarka nie pozwoliła skopiować. Zaznacz tekst albo go zapisz.',
  },
);
