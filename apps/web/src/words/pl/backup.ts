import { pluralFor } from '@critical-mass/words';
import type { WorkshopWords } from '../en/workshop.ts';

const plural = pluralFor('pl');

export const backup: WorkshopWords['backup'] = {
  counts: {
    rooms: (count) => plural(count, { one: 'pokój', few: 'pokoje', other: 'pokoi' }),
    packs: (count) => plural(count, { one: 'zestaw', few: 'zestawy', other: 'zestawów' }),
    texts: (count) =>
      plural(count, { one: 'poprawiany tekst', few: 'poprawiane teksty', other: 'poprawianych tekstów' }),
    results: (count) => plural(count, { one: 'wynik testu', few: 'wyniki testów', other: 'wyników testów' }),
    runs: (count) => plural(count, { one: 'wynik', few: 'wyniki', other: 'wyników' }),
    scores: (count) =>
      `${plural(count, { one: 'wynik', few: 'wyniki', other: 'wyników' })} z pokoju socjalnego`,
  },
  list: (parts) => new Intl.ListFormat('pl').format(parts),
  restore: 'Wczytaj kopię',
  atRisk: (work) => `Jeszcze bez kopii zapasowej: ${work}.`,
  nothingNew: 'W kopii nie ma nic nowego.',
  fates: {
    failed: (work) => `Pamięć jest pełna lub zablokowana, więc nie wszystko udało się zapisać (${work}).`,
    restored: (work) => `Przywrócono ${work}.`,
    kept: (work) => `Masz już ${work} w tej samej lub nowszej wersji.`,
    setAside: (work) => `Tam, gdzie dwie wersje się różniły, druga jest w Usuniętych (${work}).`,
    deleted: (work) => `To, co w kopii było usunięte, jest w Usuniętych (${work}).`,
  },
  unreadable: (count) =>
    `Nie udało się odczytać ${plural(count, { one: 'zapisu', other: 'zapisów' })} z kopii (uszkodzenie lub nowsza wersja).`,
  faults: {
    damaged: 'Ta kopia zapasowa jest uszkodzona lub ucięta. Niczego nie zmieniono.',
    newer: 'Ta kopia zapasowa pochodzi z nowszej wersji. Zaktualizuj Critical Mass, aby ją wczytać.',
    large: 'Ta kopia zapasowa przekracza limit 64 MiB.',
  },
};
