import { pluralFor } from '@critical-mass/words';
import type { files as english } from '../en/files.ts';

const plural = pluralFor('pl');

export const files: typeof english = {
  moreLinks: (count) =>
    `Masz do otwarcia jeszcze ${plural(count, { one: 'link', few: 'linki', other: 'linków' })}.`,
  moreFiles: (count) =>
    `Masz do otwarcia jeszcze ${plural(count, { one: 'plik', few: 'pliki', other: 'plików' })}.`,
  openNext: 'Otwórz następny',
  notKept: 'Przeglądarka nie zdołała zachować kopii pliku. Po odświeżeniu strony otwórz plik ponownie.',
  gone: 'Otwórz plik ponownie',
  goneWhy:
    'Ten adres wskazuje plik otwarty w jednej przeglądarce, a ta przeglądarka nie ma jego kopii. Wybierz plik, aby grać dalej. Jeśli masz ten adres od kogoś, poproś o plik albo o link do udostępniania.',
  askToFetch: (host) =>
    `Ten link prosi o pobranie pokoju z ${host}. Ta witryna zobaczy Twój adres sieciowy, ale nie dostanie ciasteczek.`,
  fetch: 'Pobierz',
  fetching: 'Pobieranie…',
  fetchFaults: {
    scheme: 'Pokój można pobrać tylko z adresu http lub https, który nie zawiera hasła.',
    unreachable:
      'Nie udało się odczytać pliku. Witryna może nie działać albo nie pozwala innym czytać swoich plików (CORS). Pobierz plik samodzielnie i otwórz go tutaj.',
    missing: 'Pod tym adresem nie ma pliku. Mógł zostać przeniesiony lub usunięty.',
    refused: 'Witryna odmówiła wydania pliku. Może być prywatny.',
    html: 'Ten adres to strona internetowa, a nie plik poziomu. Użyj adresu samego pliku.',
    'too-large': 'Plik przekracza limit 8 MiB.',
    timeout: 'Witryna zbyt długo nie odpowiadała. Spróbuj później.',
  },
};
