import { common } from '@critical-mass/words/pl';
import type { Words } from '../words.ts';

export const app: Words['app'] = {
  ...common.app,
  name: 'Critical Mass',
  home: 'Strona główna',
  crashedWhy: 'Część aplikacji zawiodła albo nie dała się wczytać. Zapisane pokoje są bezpieczne.',
  downloadDraft: 'Pobierz mój szkic',
  undo: 'Cofnij',
  redo: 'Ponów',
  untitled: 'Pokój bez nazwy',
  untitledPack: 'Zestaw bez nazwy',
  homer: 'Homer',
  floor: 'Podłoga',
  dateTime: (time) => new Date(time).toLocaleString('pl', { dateStyle: 'medium', timeStyle: 'short' }),
};

export const home: Words['home'] = {
  headline: 'Dziesięć minut, żeby wysadzić drzwi.',
  story:
    'W elektrowni wybiła szesnasta, a Homerowi zacięły się drzwi. Zsuwaj rozszczepialne planety, uważaj na pączki i wyprowadź go, zanim zacznie się mecz.',
  play: 'Graj',
  design: 'Zaprojektuj pokój',
  campaign: 'Kampania',
  continue: (title) => `Kontynuuj: ${title}`,
  standardRoom: 'Pokój standardowy',
  breakRoom: 'Pokój socjalny',
  lines: {
    guide: 'Każda reakcja pokazana w małym pokoju.',
    daily: 'Codziennie nowy, ten sam dla wszystkich.',
    random: 'Łatwy, średni lub trudny, zawsze z wyjściem.',
    play: 'Dwadzieścia na dwadzieścia, z każdym obiektem.',
    rooms: 'Twoje projekty, zestawy i kopie zapasowe.',
    fame: 'Twoje najlepsze ucieczki do obejrzenia.',
  },
};

export const settings: Words['settings'] = {
  ...common.settings,
  hasForecast: 'Prognoza wybuchów',
  forecastHint: 'Zaznacza pola, które obejmie wybuch, oraz ruchy, które zabiłyby Homera.',
  warnsOfLoss: 'Informuj, gdy z pokoju nie da się już uciec',
};

export const open: Words['open'] = {
  title: 'Otwórz',
  chooseFile: 'Wybierz plik',
  dropHint:
    'Poziom, zestaw, pokój tekstowy lub kopia zapasowa. Plik można też upuścić, a tekst wkleić, w dowolnym miejscu strony.',
  paste: 'Wklej link, JSON lub rzędy tekstu',
  pasteHint: 'Spacje i podziały wiersza w linku nie przeszkadzają.',
  openPasted: 'Otwórz to',
  addedAsNew: 'Dodano do Moich pokoi jako nową pozycję. Nic nie zostało zastąpione.',
  mend: 'Napraw w edytorze',
  unreadableFile: (name) => `Przeglądarka nie zdołała odczytać pliku „${name}”.`,
  failed: 'Tego pokoju nie da się otworzyć',
  remote: 'Pokój z innej witryny',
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
