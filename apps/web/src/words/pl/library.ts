import { pluralFor } from '@critical-mass/words';
import type { WorkshopWords } from '../en/workshop.ts';

const plural = pluralFor('pl');

export const library: WorkshopWords['library'] = {
  title: 'Moje pokoje',
  newRoom: 'Nowy pokój',
  whereRoomsLive:
    'Twoje pokoje są tylko w tej przeglądarce. Wyczyszczenie danych witryny je usunie, więc rób kopię zapasową.',
  notStoring:
    'Ta przeglądarka nie zapisuje: jej pamięć jest pełna lub zablokowana. Zrób kopię zapasową, zanim zamkniesz kartę.',
  saveStates: { new: '', saving: 'Zapisywanie…', saved: 'Zapisano', failed: 'Nie zapisano: pobierz' },
  keepSafe: 'Zabezpiecz',
  changeNotSaved: 'Ta zmiana nie jest jeszcze zapisana.',
  cannotUndo: 'Nie da się tego cofnąć: usunięto to na zawsze.',
  keptBoth: 'Zmieniono to także w innej karcie. Obie wersje są w Moich pokojach; tutaj edytujesz swoją.',
  download: 'Pobierz',
  notHere: 'Nie ma tego w tej przeglądarce',
  notHereWhy:
    'Ten adres wskazuje coś, co jest w przeglądarce autora. Aby to komuś wysłać, użyj przycisku Udostępnij.',
  search: 'Szukaj',
  roomCount: (count) => plural(count, { one: 'pokój', few: 'pokoje', other: 'pokoi' }),
  empty: 'Tu pojawią się pokoje, które zaprojektujesz lub otworzysz do edycji.',
  noMatch: 'Brak pokoi do pokazania.',
  showMore: 'Pokaż więcej',
  rename: 'Zmień nazwę',
  duplicate: 'Powiel',
  copyOf: (title) => `${title} (kopia)`,
  delete: 'Usuń',
  deleted: (title) => `Usunięto „${title}”.`,
  bin: (count) => `Usunięte (${count})`,
  textCalled: (title) => `Tekst: ${title}`,
  isDeleted: 'Ten pokój jest usunięty. Każda zmiana go przywróci.',
  packIsDeleted: 'Ten zestaw jest usunięty. Każda zmiana go przywróci.',
  fullPack: (most) => `Zestaw jest pełny: mieści do ${most} pokoi.`,
  overfullPack: (most) =>
    `Zestaw mieści do ${most} pokoi. Wyjmij niektóre, aby w niego zagrać lub go udostępnić.`,
  tookOut: (title) => `Wyjęto „${title}” z zestawu.`,
  hasErrors: 'Ma błędy',
  mendPack: 'Najpierw popraw pokoje, które mają błędy.',
  bringBack: 'Przywróć',
  destroy: 'Usuń na zawsze',
  reallyDestroy: 'Na pewno? Naciśnij znów',
  unreadable: (count) =>
    `Nie da się odczytać ${plural(count, { one: 'zapisu', other: 'zapisów' })} (uszkodzenie lub nowsza wersja). Niczego nie usunięto.`,
  packs: 'Zestawy',
  newPack: 'Nowy zestaw',
  emptyPack: 'Zestaw to seria pokoi w jednym linku. Dodaj kilka swoich.',
  addRooms: 'Dodaj pokoje',
  dragToOrder: 'Przeciągnij, aby zmienić kolejność',
  earlier: 'Przesuń wyżej',
  later: 'Przesuń niżej',
  takeOut: 'Wyjmij z zestawu',
  position: (number) => `Pozycja ${number}.`,
};

export const share: WorkshopWords['share'] = {
  title: 'Udostępnij',
  link: 'Link',
  copyLink: 'Kopiuj link',
  linkCopied: 'Skopiowano link.',
  copyByHand: 'Przeglądarka nie pozwoliła skopiować. Zaznacz tekst i skopiuj go samodzielnie.',
  qrCode: 'Kod QR',
  tooLongForQr: 'Ten link jest za długi na kod QR.',
  sheet: 'Wyślij…',
  longLink: (length, limit) =>
    `Ten link ma ${plural(length, { few: 'znaki', other: 'znaków' })}, a Discord pozwala na ${limit}. Wyślij plik JSON.`,
  localOnly:
    'Ten link otworzy się tylko na tym komputerze. Odbiorca może wkleić go do własnej kopii Critical Mass; możesz też podać adres publiczny.',
  publicAddress: 'Adres publiczny',
  publicAddressHint: 'Miejsce, w którym opublikowano Critical Mass. Linki będą prowadzić tam.',
  badAddress: 'To nie jest adres http ani https.',
  hasErrors: 'Link się nie otworzy, dopóki nie poprawisz tych błędów. Plik zachowa szkic w obecnej postaci.',
  page: 'Pobierz plik do grania',
  pageHint:
    'Jeden plik HTML, który działa w każdej przeglądarce, bez sieci. Wyślij go komukolwiek albo wgraj na itch.io.',
  pageSaved: 'Plik jest w pobranych.',
  noPage: 'Nie udało się wczytać gry. Połącz się z siecią i spróbuj ponownie.',
  embed: 'Osadź',
  embedPreview: 'Podgląd osadzonego pokoju',
  snippet: 'Kod na twoją stronę',
  copySnippet: 'Kopiuj kod',
  snippetCopied: 'Kod skopiowany.',
  embedLocalOnly: 'Ten kod działa tylko na tym komputerze, dopóki nie ustawisz adresu publicznego.',
  otherWays: 'Inne sposoby',
  file: 'Plik JSON',
  rows: 'Rzędy tekstu',
  rowsCopied: 'Skopiowano rzędy.',
  rowsWithoutRules: 'Skopiowano rzędy, ale bez własnych zasad i rodzajów pokoju. Zawiera je link i plik.',
  picture: 'Obraz PNG',
  noPicture: 'Przeglądarka nie zdołała utworzyć obrazu.',
};
