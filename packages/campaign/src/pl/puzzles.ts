import type { RoomTexts } from '../texts.ts';

export const puzzles: Readonly<Record<string, RoomTexts>> = {
  'one-too-many': {
    title: 'O jednego za dużo',
    description: 'Na liście przewozowym są trzy planety. Ktoś pokwitował pięć.',
    hints: [
      'Saturna w prawym korytarzu da się pchnąć tylko od dołu, a droga tam jest zagrodzona.',
      'Jowisz do niczego ci się nie przyda. Poświęć na niego Saturna.',
      'Poświęć tego z dolnego rzędu. Saturn z korytarza przyda się przy drzwiach.',
    ],
  },
  'holding-bay': {
    title: 'Plac postojowy',
    description: 'Trzy Saturny, jedna wąska rampa i drzwi za ścianą.',
    hints: [
      'Jeden wybuch zburzy naraz ścianę i drzwi, z pola obok tej ściany.',
      'Jeśli Saturny spotkają się za wcześnie, wybuch nie dosięgnie. Jednego z pary odstaw w górę i w prawo, na sam koniec.',
    ],
  },
  'odd-one-out': {
    title: 'Nie do pary',
    description: 'Jowisz w kącie pracuje tu dłużej niż ktokolwiek.',
    hints: [
      'Ten Jowisz nigdy nie dotrze do drzwi. Stoi tylko tam, gdzie musi stanąć Homer.',
      'Poświęć na niego Saturna. Pozostałe dwa musi potem zamienić jeden pączek.',
      'Połóż pączka w przejściu pod pierwszym Saturnem i dopchnij do niego drugiego, póki pali się lont.',
    ],
  },
  'by-product': {
    title: 'Produkt uboczny',
    description: 'Sześć Saturnów i przedsionek za ciasny na zebranie.',
    hints: [
      'Trzy Saturny przy drzwiach nie wyprowadzą Homera. Dwa Jowisze owszem.',
      'Zapal trzy u góry, tam gdzie ich wybuch zamieni dwa kolejne.',
      'Tylko jeden zapasowy Saturn stoi w tym zasięgu, więc dopchnij drugiego. Ostatniego usuń z drogi Jowiszom.',
    ],
  },
  'extension-lead': {
    title: 'Przedłużacz',
    description: 'Bliźnięta wróciły i znalazły lepszą kryjówkę. Tym razem masz tylko jednego pączka.',
    hints: [
      'Jowisze dosięgną jednego z bliźniąt, a pączek drugiego. Osobno sprawią, że oba znikną.',
      'Wybuch w tej samej chwili odpala każdego pączka, którego dosięgnie.',
      'Ustaw parę o jedno pchnięcie od zapłonu. Potem połóż pączka pod bliźniętami i szybko wróć.',
    ],
  },
  'fire-exit': {
    title: 'Wyjście ewakuacyjne',
    description: '„Nie zastawiać drzwi”, głosi tabliczka za skrzyniami.',
    hints: [
      'Po ostatnim pchnięciu Homer musi mieć dokąd uciec, a to miejsce zajmują skrzynie.',
      'Jeden pączek dotknie obu skrzyń, jeśli najpierw przesuniesz jedną z nich.',
      'Odsuń dolnego Jowisza w prawo. Postaw górnego przy drzwiach, a potem dopchnij dolnego z powrotem.',
    ],
  },
  'toll-road': {
    title: 'Płatny przejazd',
    description: 'Saturn postawił budkę na drodze do drzwi. Masz jednego pączka i ani grosza.',
    hints: [
      'Saturn musi zniknąć, a jego zamiana nie otworzy Homerowi drogi.',
      'Zapłać Jowiszem.',
      'Jowisz musi pójść w górę prawym korytarzem, a do tego Homer musi stanąć tam, gdzie skrzynia.',
    ],
  },
  'lost-property': {
    title: 'Rzeczy znalezione',
    description: 'Cztery Jowisze i skrzynia, od wiosny bez właściciela. Drzwi ktoś zamurował.',
    hints: [
      'Pierwszy wybuch przebije tylko ścianę, więc dwa Jowisze muszą być poza jego zasięgiem.',
      'Skrzynia przeszkadzałaby w drugiej dostawie. Zostaw ją tam, gdzie dosięgnie jej pierwszy wybuch.',
      'Pchnij skrzynię o dwa pola w lewo. Potem pchnij prawego Jowisza w górę, obok niej, tuż poza zasięg.',
    ],
  },
  'early-finish': {
    title: 'Krótki dzień',
    description: 'Jowisz, dwa Saturny i pączek, a wszystko blisko drzwi. Homer już włożył kurtkę.',
    hints: [
      'Ten Jowisz wygląda na połowę pary, ale tylko zagradza drogę.',
      'Gdy przesuniesz jednego Saturna, znajdzie się pole, na którym pączek dotknie wszystkich trzech planet.',
    ],
  },
  'open-plan': {
    title: 'Ścianka działowa',
    description: 'Biuro podzielono na pół. Jowiszom przypadła połowa bez drzwi.',
    hints: [
      'Pierwsza para może wybuchnąć tylko po lewej. Jej wybuch musi zrobić drugą.',
      'Ustaw oba Saturny najwyżej dwa pola od tego wybuchu. Górny Jowisz musi zrobić jednemu miejsce.',
    ],
  },
  'give-way': {
    title: 'Ustąp pierwszeństwa',
    description: 'Ruchem kierują tu dwa Saturny i żadnemu nie podobają się twoje Jowisze.',
    hints: [
      'Masz trzy Jowisze. Jednym zapłacisz za Saturna, ale nie za oba.',
      'Saturna przy drzwiach można tylko odsunąć. Jowisz może przy nim stanąć tylko wtedy, gdy od razu się zapali.',
      'Zepchnij tego Saturna w dół, do wnęki, a jednego Jowisza zostaw w prawym górnym rogu. Ostatniego poprowadź rzędem drzwi.',
    ],
  },
  'missing-link': {
    title: 'Brakujące ogniwo',
    description: 'Nocna zmiana znów się bawiła, ale odwołano ją, zanim skończyła rządek.',
    hints: [
      'Pierwszej kostce domina brakuje połowy. Wstaw w lukę wolnego Saturna.',
      'Twój wybuch ma zamienić dwa pierwsze Saturny i żadnego więcej. Nic nie może wybuchnąć na prawo od nich.',
      'Jowisz, który stanie pod Saturnem, musi dotrzeć ostatni i od razu się zapalić.',
    ],
  },
  'passing-place': {
    title: 'Mijanka',
    description: 'Jowisz i Saturn spotkały się na wąskiej drodze i żaden nie chce się cofnąć.',
    hints: [
      'W hali się nie miną. Jeden musi poczekać głęboko w lewym korytarzu.',
      'Żeby go stamtąd wypchnąć, Homer musi stanąć w miejscu Jowisza z kąta. Jeden pączek załatwi dwie sprawy.',
      'Połóż pączka tuż nad Jowiszem z kąta i zepchnij do niego Saturna.',
    ],
  },
  'close-shave': {
    title: 'O włos',
    description: 'Drzwi są za ciasnym zakrętem, a Saturny stoją stanowczo za blisko.',
    hints: [
      'Jeden wybuch musi przebić ścianę i zamienić oba Saturny.',
      'Wstaw Saturna we wnękę nad ścianą. Twój Jowisz zapali się tuż obok niego, a to bezpieczne.',
      'Tam, gdzie była ściana, można stanąć. Wypchnij tę planetę w górę i zawróć ją w pokoju po lewej.',
    ],
  },
  'clocking-off': {
    title: 'Fajrant',
    description: 'Bramę zamykają za niecałe dwie minuty, a w piwnicy wciąż siedzi Saturn.',
    hints: [
      'Skrzynia musi zniknąć, a pączek dosięgnie jej tylko z lewej. Drogę zagradza Saturn.',
      'Poświęć na Saturna środkowego Jowisza.',
      'Nie czekaj na pączka. Idź dalej naokoło i w tym czasie przesuń górnego Jowisza.',
    ],
  },
  ripples: {
    title: 'Kręgi na wodzie',
    description: 'Sprzątaczom zabroniono tu czegokolwiek dotykać. Choćby leciutko.',
    hints: [
      'Jeden wybuch na dole usunie skrzynię i zamieni dwa Saturny. Ich wybuch przebije ścianę i zamieni trzeciego.',
      'Jowisz w szybie jest po to, żeby usunąć ostatniego Saturna.',
      'Sprowadź nowego Jowisza do dolnego rzędu. Bez skrzyni da się pod niego wejść.',
    ],
  },
  'sorting-office': {
    title: 'Sortownia',
    description: 'Sześć Saturnów, wszystkie pod ten sam adres i wszystkie sobie zawadzają.',
    hints: [
      'Trzy u góry da się zapalić. Ich wybuch może zamienić dwa kolejne.',
      'Te dwa nie mogą się wtedy stykać, bo wybuchną za daleko od drzwi.',
      'Najpierw zepchnij dolnego Saturna w sam lewy kąt, żeby nie zawadzał.',
    ],
  },
  'sealed-basement': {
    title: 'Zamurowana piwnica',
    description: 'Cokolwiek tam leży, zamurowano to nie bez powodu.',
    hints: [
      'Dwa Jowisze najbliżej drzwi są na ścianę. Ich wybuch może przy okazji zamienić jednego Saturna.',
      'Jowisz, który nigdy nie opuści kąta, stoi tam, gdzie musi stanąć Homer. Usunie go drugi Saturn.',
      'Odsuń nowego Jowisza i sprowadź w dół tego z szybu, zanim poślesz któregoś pod drzwi.',
    ],
  },
  'knock-on': {
    title: 'Reakcja łańcuchowa',
    description: 'Pod drzwiami siedzą dwa Saturny i nikt nie zdoła ich pchnąć.',
    hints: [
      'Jeśli jeden wybuch zamieni oba, zapalą się same. Musi on przyjść z dwóch pól na prawo od nich.',
      'Potrzeba do tego drugiej pary. Pierwszy wybuch da jej połowę, a przy okazji usunie skrzynię.',
      'Schowaj trzeciego Jowisza obok skrzyni, poza zasięgiem. Potem to on pierwszy musi trafić w prawy górny róg.',
    ],
  },
  'full-inspection': {
    title: 'Wielka kontrola',
    description: 'Inspektor chce zobaczyć każdą procedurę z podręcznika. Gdzieś tu jest jeden pączek.',
    hints: [
      'Przynieś pączka i ustaw dwa wolne Saturny w długim rzędzie, z jednym polem przerwy na niego.',
      'Ich wybuch musi przebić ścianę i zamienić trzeciego Saturna, ale oszczędzić Jowisza w kącie.',
      'Odsuń nowego Jowisza, a skrzynię zepchnij pod drzwi. Potem sprowadź Jowisza: ostatni wybuch usunie skrzynię.',
    ],
  },
  checkpoints: {
    title: 'Punkty kontrolne',
    description: 'Każdego korytarza między magazynem a drzwiami pilnują Saturny.',
    hints: [
      'Zamieniony strażnik wcale nie jest milszy: za wcześnie zapaliłby twojego Jowisza.',
      'Usunięcie strażnika kosztuje dwa pączki. Wybierz drogę, na którą starczy ich pięć.',
    ],
  },
  bulkhead: {
    title: 'Gródź',
    description: 'Ściana przed drzwiami i cztery planety w czterech magazynach.',
    hints: [
      'Nic tu nie jest na zapas: jedna para na ścianę, jedna na drzwi.',
      'Zamień każdego Saturna, zanim spotka Jowisza.',
    ],
  },
  'long-fuse': {
    title: 'Najdłuższy lont',
    description: 'Ładunek założony, a lont biegnie wokół całego budynku.',
    hints: [
      'Lont potrzebuje iskry na drugim końcu, w prawym górnym pokoju.',
      'Pączek nie dosięgnie go przez ścianę. Zamień wolnego Saturna i przyprowadź parę Jowiszów.',
    ],
  },
  'final-whistle': {
    title: 'Ostatni gwizdek',
    description: 'Dwie ściany i drzwi, sześć Saturnów i pięć pączków. Mecz zaczyna się za dziesięć minut.',
    hints: [
      'Na trzy wybuchy pójdzie wszystkich sześć Saturnów, po dwa, więc każdego trzeba zamienić.',
      'Pięć pączków wystarczy tylko wtedy, gdy któryś wybuch zamieni więcej niż jednego.',
    ],
  },
};
