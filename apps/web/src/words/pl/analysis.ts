import type { Cell } from '@critical-mass/core';
import { pluralFor } from '@critical-mass/words';
import { accusative, counted, nominative, story } from '@critical-mass/words/pl/story';
import type { WorkshopWords } from '../en/workshop.ts';

const plural = pluralFor('pl');
const at = ({ x, y }: Cell) => `(${x},${y})`;

export const analysis: WorkshopWords['analysis'] = {
  story,
  verdict: {
    escapable: (time, isBest) => `Ucieczka w ${time} s${isBest ? ' (najszybsza)' : ''}`,
    impossible: (reason) => `Bez wyjścia: ${reason}`,
    add: (kind, count, isMore) =>
      `Dodaj ${isMore ? 'jeszcze ' : ''}${counted(kind, count)}, by wysadzić drzwi`,
    whyAdd: (kind) =>
      `Wybuch następuje, gdy zetknie się ich ${kind.criticalMass ?? 0}. Postaw je osobno, żeby Homer musiał je zepchnąć razem blisko drzwi.`,
    phases: {
      waiting: 'Szukanie…',
      searching: 'Szukanie…',
      done: 'Jeszcze nie znaleziono',
      invalid: 'Najpierw popraw błędy',
      crashed: 'Solver niespodziewanie przerwał pracę',
    },
    progress: (count) => `Dotąd ${plural(count, { one: 'pozycja', few: 'pozycje', other: 'pozycji' })}`,
    searchLonger: 'Szukaj dłużej',
    mayBeFaster: 'Może istnieć szybszy sposób.',
    mayBePossible: 'Solver nie znalazł ani wyjścia, ani dowodu, że go nie ma.',
    difficulty: (difficulty) => `Trudność ${difficulty} na 10 (szacunkowo)`,
  },
  facts: {
    escapable: 'Da się uciec',
    impossible: 'Bez wyjścia',
    notFound: 'Nie znaleziono wyjścia',
    checking: 'Sprawdzanie…',
    par: (time) => `norma ${time} s`,
    difficulty: (difficulty) => `trudność około ${difficulty}/10`,
    estimate: 'To szacunek solvera. Nie stoją za nim żadne dane od graczy.',
  },
  work: {
    stop: 'Przerwij',
    lookLonger: 'Sprawdzaj dłużej',
    looking: 'Szukanie…',
    stopped: 'Przerwano przed końcem.',
    doing: {
      solve: 'Kończenie testu…',
      mend: 'Naprawianie rozwiązania…',
      needs: 'Sprawdzanie pomysłu…',
      rate: 'Szacowanie trudności…',
      cures: 'Szukanie poprawki…',
      harder: 'Próbowanie zmian…',
      rescues: 'Próbowanie zmian…',
      ways: 'Szukanie innych dróg…',
      pieces: 'Wyjmowanie kolejnych obiektów…',
    },
  },
  idea: {
    title: 'Przebieg i pomysł',
    whose: {
      stored: (time) => `Twoje zamierzone rozwiązanie, ${time} s.`,
      mended: (time) => `Twoje zamierzone rozwiązanie, dopasowane do zmian, ${time} s.`,
      solver: (time) => `Rozwiązanie solvera, ${time} s. Przetestuj pokój, by zapisać własne.`,
      standIn: (time) =>
        `Twoje zamierzone rozwiązanie już nie daje ucieczki. To rozwiązanie solvera, ${time} s.`,
    },
    checked: (events) => `Co sprawdzamy? ${events.join('. ')}.`,
    neverHappens: (event) => `To skrót. Nie ma w nim tego zdarzenia – ${event}.`,
    invitation: 'Zaznacz kroki, o które chodzi w tym pokoju.',
    tick: (step) => `Część pomysłu: ${step}`,
    moment: (time, step) => `W ${time} s: ${step}`,
    anyWillDo: (kind) => `Wystarczy ${nominative(kind)} z dowolnego pola`,
    full: (most) => `Pomysł mieści najwyżej ${most} zdarzeń. Najpierw odznacz jakiś krok.`,
    needed: 'Konieczne (dowiedzione)',
    skipped: (time) => `Da się ominąć w ${time} s: obejrzyj`,
    notFound: 'Nie znaleziono obejścia',
    unchecked: 'Nie sprawdzono',
    checking: 'Sprawdzanie…',
    notInStory: 'Powyższe rozwiązanie też to omija.',
    misfit: 'To już nie pasuje do pokoju. Odznacz.',
    cure: 'Zamknij ten skrót',
    badge: {
      none: 'Zaznacz pomysł',
      checking: 'Sprawdzanie pomysłu…',
      needed: 'Pomysł się broni',
      skipped: 'Pomysł da się ominąć',
      notFound: 'Nie znaleziono skrótu',
      unchecked: 'Pomysł niesprawdzony',
    },
  },
  suggestions: {
    title: 'Propozycje',
    aims: {
      cures: 'Jedna zmiana, która zamyka skrót i zachowuje twoje rozwiązanie:',
      harder: 'Jedna zmiana, która utrudnia pokój:',
      rescues: 'Jedna zmiana, po której da się uciec:',
    },
    none: 'Żadnej nie znaleziono.',
    put: (kind, cell) => `Dodaj ${accusative(kind)} na polu ${at(cell)}`,
    remove: (kind, cell) => `Usuń ${accusative(kind)} z pola ${at(cell)}`,
    replace: (old, kind, cell) => `Zamień ${accusative(old)} z pola ${at(cell)} na ${accusative(kind)}`,
    cured: (isProved) => (isProved ? 'Zamyka skrót (dowiedzione)' : 'Po tej zmianie nie znaleziono obejścia'),
    harder: (from, to, time) =>
      `${to > from ? `Trudność ${from} → ${to}` : 'Nieco trudniej'}; ucieczka w najwyżej ${time} s`,
    rescued: (time) => `Ucieczka w najwyżej ${time} s`,
    breaksSolution: 'Twoje rozwiązanie ustąpi miejsca nowemu.',
    preview: (change) => `Podgląd: ${change}`,
    fewerDonuts: (count) =>
      count === 0
        ? 'Nie dawaj Homerowi pączków'
        : `Daj Homerowi tylko ${plural(count, { one: 'pączka', few: 'pączki', other: 'pączków' })}`,
    spareDonut: 'Skrót wymaga pączka, bez którego twoje rozwiązanie się obejdzie.',
    newSolution: (former) =>
      `Pokój wymaga nowego rozwiązania. Poprzednie zostało w Rozwiązaniach jako „${former}”.`,
    apply: 'Zastosuj',
  },
  ways: {
    title: 'Inne drogi ucieczki',
    way: (time) => `W ${time} s`,
    adds: 'Nowe',
    skips: 'Omija',
    onlyWay:
      'W każdej ucieczce z tymi obiektami dzieje się to samo (dowiedzione), choć może w innej kolejności lub w innych parach.',
    none: 'Nie znaleziono innej drogi.',
  },
  solutions: {
    title: 'Rozwiązania',
    intended: 'Zamierzone',
    solvers: 'Najlepsze od solvera',
    testRun: 'Przejście testowe',
    anotherWay: 'Inna droga',
    former: 'Dawniej zamierzone',
    name: 'Nazwa tego rozwiązania',
    unnamed: 'Bez nazwy',
    broken: 'Już nie daje ucieczki',
    par: (time) => `Norma to ${time} s, najlepszy znany czas. Trafia do linków i zestawów.`,
    none: 'Jeszcze żadnego nie zapisano. Ucieknij w teście, by zapisać swoje.',
    storePar: 'Zapisz normę',
    storeMended: 'Zapisz dopasowane',
    makeIntended: 'Uznaj za zamierzone',
    keep: 'Zachowaj',
    kept: 'Zachowane',
    remove: 'Usuń to rozwiązanie',
    removed: 'Rozwiązanie usunięto.',
    keptBeside: (time) =>
      `To przejście (${time} s) idzie inną drogą. Zapisano je obok zamierzonego rozwiązania.`,
    cannotKeep: 'Nie da się go zachować: pokój się zmienił albo nie pomieści więcej rozwiązań.',
  },
  layers: {
    title: 'Pokaż na planszy',
    route: 'Trasę rozwiązania',
    idle: 'Obiekty, których usunięcie nic nie zmienia',
    dead: 'Pola, z których nie da się dopchać materiału rozszczepialnego do drzwi',
    deadNote: 'Obiekt na czerwonym polu wciąż może przebić ścianę albo zapalić sąsiada.',
    idleCount: (proved, unrefuted, open) =>
      [
        proved + unrefuted + open === 0 && 'Każdy obiekt ma znaczenie (dowiedzione).',
        proved > 0 && `Na pewno nic nie zmienia: ${proved}.`,
        unrefuted > 0 && `Nie znaleziono wpływu, ale brak dowodu (linia przerywana): ${unrefuted}.`,
        open > 0 && `Nierozstrzygnięte: ${open}.`,
      ]
        .filter(Boolean)
        .join(' '),
    needsVerdict: 'Najpierw pokój musi mieć wyjście.',
  },
  test: {
    left: (time) => `Test przerwany w ${time} s.`,
    retimed: (time) => `Po twoich zmianach test trwa od ${time} s.`,
    finish: 'Rozwiąż od tego miejsca',
    finished: (time) => `Ucieczka w ${time} s: obejrzyj`,
    lost: (reason) => `Stamtąd nie ma ucieczki: ${reason}.`,
    notFound: 'Stamtąd nie znaleziono wyjścia.',
    forget: 'Zapomnij ten test',
    cutShort: 'Część ruchów z testu nie pasuje już do pokoju, więc test trwa od miejsca przed nimi.',
  },
  backToRoom: 'Wróć do pokoju',
  layouts: {
    offer: 'Zacznij od szablonu',
    names: { small: 'Mały pokój', twoChambers: 'Dwie komory', storeroom: 'Magazyn' },
    opensBeside: 'Otworzy się jako nowy pokój, obok tego.',
  },
};

export const copy: WorkshopWords['copy'] = {
  fromStart: 'Pokój od początku',
  asItStands: 'Obecna pozycja',
  startsWith: (donuts, seconds) =>
    `Homer zaczyna tutaj; ma ${plural(donuts, { one: 'pączka', few: 'pączki', other: 'pączków' })} i ${seconds} s.`,
  losses: {
    fuses: 'Lonty palą się od nowa, a zapalone pączki gasną.',
    door: 'Drzwi wracają na miejsce.',
    underfoot: 'Pączek spod nóg Homera wraca do jego kieszeni.',
  },
};
