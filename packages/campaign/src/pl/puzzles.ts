import type { RoomTexts } from '../texts.ts';

export const puzzles: Readonly<Record<string, RoomTexts>> = {
  'one-too-many': {
    title: 'O jednego za dużo',
    description: 'Na liście przewozowym są trzy planety. Ktoś pokwitował pięć.',
    hints: [
      'Saturna w prawym korytarzu da się pchnąć tylko od dołu, a droga tam jest zagrodzona.',
      'Jowisz do niczego ci się nie przyda. Poświęć na niego Saturna.',
    ],
  },
  'fire-exit': {
    title: 'Wyjście ewakuacyjne',
    description: '„Nie zastawiać drzwi”, głosi tabliczka za skrzyniami.',
    hints: [
      'Po ostatnim pchnięciu Homer musi mieć dokąd uciec, a to miejsce zajmują skrzynie.',
      'Jeden pączek dotknie obu skrzyń, jeśli najpierw przesuniesz jedną z nich.',
      'Postaw górnego Jowisza przy drzwiach. Drugiego dopchnij do niego od prawej.',
    ],
  },
  'lost-property': {
    title: 'Rzeczy znalezione',
    description: 'Cztery Jowisze i skrzynia, od wiosny bez właściciela. Drzwi ktoś zamurował.',
    hints: [
      'Pierwszy wybuch przebije tylko ścianę, więc dwa Jowisze muszą być poza jego zasięgiem.',
      'Skrzynia przeszkadzałaby w drugiej dostawie. Zostaw ją tam, gdzie dosięgnie jej pierwszy wybuch.',
    ],
  },
  'close-shave': {
    title: 'O włos',
    description: 'Drzwi są za ciasnym zakrętem, a Saturny stoją stanowczo za blisko.',
    hints: [
      'Jeden wybuch musi przebić ścianę i zamienić oba Saturny.',
      'Saturn musi stać tuż obok pola, na którym zapali się twój Jowisz. To bezpieczne: masa krytyczna ma pierwszeństwo.',
    ],
  },
  'holding-bay': {
    title: 'Plac postojowy',
    description: 'Trzy Saturny, jedna wąska rampa i drzwi za ścianą.',
    hints: [
      'Jeden wybuch zburzy naraz ścianę i drzwi, z kąta nad nimi.',
      'Jeśli Saturny spotkają się za wcześnie, Homer utknie albo wybuch nie dosięgnie. Jeden musi poczekać po prawej.',
    ],
  },
  'give-way': {
    title: 'Ustąp pierwszeństwa',
    description: 'Ruchem kierują tu dwa Saturny i żadnemu nie podobają się twoje Jowisze.',
    hints: [
      'Masz trzy Jowisze. Jednym zapłacisz za Saturna, ale nie za oba.',
      'Saturna przy drzwiach można tylko odsunąć. Jowisz może przy nim stanąć tylko wtedy, gdy od razu się zapali.',
      'Zostaw jednego Jowisza w prawym górnym rogu. Ostatniego poprowadź rzędem drzwi.',
    ],
  },
  'toll-road': {
    title: 'Płatny przejazd',
    description: 'Saturn postawił budkę na drodze do drzwi. Masz jednego pączka i ani grosza.',
    hints: [
      'Pączek mógłby zamienić Saturna, ale przyda się gdzie indziej. Zapłać Jowiszem.',
      'Jowisz musi pójść w górę prawym korytarzem, a do tego Homer musi stanąć tam, gdzie skrzynia.',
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
  'odd-one-out': {
    title: 'Nie do pary',
    description: 'Jowisz w kącie pracuje tu dłużej niż ktokolwiek.',
    hints: [
      'Ten Jowisz nigdy nie dotrze do drzwi. Stoi tylko tam, gdzie musi stanąć Homer.',
      'Poświęć na niego Saturna. Pozostałe dwa ustaw po obu stronach pączka.',
    ],
  },
  'by-product': {
    title: 'Produkt uboczny',
    description: 'Sześć Saturnów i przedsionek za ciasny na zebranie.',
    hints: [
      'Trzy Saturny przy drzwiach nie wyprowadzą Homera. Dwa Jowisze owszem.',
      'Zapal trzy u góry, tam gdzie ich wybuch zamieni dwa kolejne.',
    ],
  },
  'passing-place': {
    title: 'Mijanka',
    description: 'Jowisz i Saturn spotkały się na wąskiej drodze i żaden nie chce się cofnąć.',
    hints: [
      'W hali się nie miną. Jeden musi poczekać głęboko w lewym korytarzu.',
      'Żeby go stamtąd wypchnąć, Homer musi stanąć w miejscu Jowisza z kąta. Jeden pączek załatwi dwie sprawy.',
    ],
  },
  partition: {
    title: 'Ścianka działowa',
    description: 'Biuro podzielono na pół. Jowiszom przypadła połowa bez drzwi.',
    hints: [
      'Pierwsza para może wybuchnąć tylko po lewej. Jej wybuch musi zrobić drugą.',
      'Ustaw oba Saturny najwyżej dwa pola od tego wybuchu. Górny Jowisz musi zrobić jednemu miejsce.',
    ],
  },
  'knock-on': {
    title: 'Reakcja łańcuchowa',
    description: 'Pod drzwiami siedzą dwa Saturny i nikt nie zdoła ich pchnąć.',
    hints: [
      'Jeśli jeden wybuch zamieni oba, zapalą się same. Musi on przyjść z wnęki obok nich.',
      'Potrzeba do tego drugiej pary. Pierwszy wybuch da jej połowę, a przy okazji usunie skrzynię.',
      'Schowaj trzeciego Jowisza przed pierwszym wybuchem, obok skrzyni.',
    ],
  },
  stocktaking: {
    title: 'Remanent',
    description: 'W księgach jest pięć Saturnów, z czego dwa na półce, do której nikt nie sięga.',
    hints: [
      'Te z półki się nie ruszą, ale trzeci by je zapalił. Ich wybuch przebije ścianę.',
      'Zostaną dwa Saturny i pączek. Sprowadź oba pod drzwi, z jednym polem przerwy.',
    ],
  },
  'three-shifts': {
    title: 'Trzy zmiany',
    description: 'Każda zmiana zużywa to, co zostawiła poprzednia. Cztery Jowisze nie starczą na dobę.',
    hints: [
      'Potrzeba trzech wybuchów. Każdy z dwóch pierwszych musi zamienić Saturna.',
      'Pierwszy zamieni Saturna w prawej ścianie. Przed drugim przesuń drugiego Saturna w jego zasięg.',
    ],
  },
  'sorting-office': {
    title: 'Sortownia',
    description: 'Sześć Saturnów, wszystkie pod ten sam adres i wszystkie sobie zawadzają.',
    hints: [
      'Trzy u góry da się zapalić. Ich wybuch może zamienić dwa kolejne.',
      'Te dwa nie mogą się wtedy stykać, bo wybuchną za daleko od drzwi.',
      'Najpierw usuń z drogi dolnego Saturna, na pole nad drzwiami.',
    ],
  },
  'dead-weight': {
    title: 'Balast',
    description: 'Jowisz stoi dokładnie na drodze do drzwi. Wreszcie coś wygląda łatwo.',
    hints: [
      'Ten Jowisz wygląda na połowę pary, ale tylko zagradza drogę.',
      'Jest jedno pole, na którym pączek może dotknąć wszystkich trzech planet.',
    ],
  },
  'missing-link': {
    title: 'Brakujące ogniwo',
    description: 'Nocna zmiana znów się bawiła, ale odwołano ją, zanim skończyła rządek.',
    hints: [
      'Pierwszej kostce domina brakuje połowy. Wstaw w lukę wolnego Saturna.',
      'Twój wybuch ma zamienić dwa pierwsze Saturny i żadnego więcej, więc trzymaj go po lewej.',
      'Jowisz, który stanie pod Saturnem, musi dotrzeć ostatni i od razu się zapalić.',
    ],
  },
  'parting-ways': {
    title: 'Rozstaje',
    description: 'Ściana po lewej, ściana po prawej i jedna para Neptunów z lontem na czterdzieści sekund.',
    hints: [
      'Obie ściany muszą runąć, a masa krytyczna jest tylko jedna.',
      'Zapalone Neptuny nie muszą trzymać się razem. Zapal je, a potem rozdziel.',
      'Uważaj na Jowisze: wybuch przenika przez ściany.',
    ],
    kinds: { neptune: 'Neptun' },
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
  'full-inspection': {
    title: 'Wielka kontrola',
    description: 'Inspektor chce zobaczyć każdą procedurę z podręcznika. Gdzieś tu jest jeden pączek.',
    hints: [
      'Przynieś pączka i zamień nim naraz dwa wolne Saturny.',
      'Ich wybuch musi przebić ścianę i zamienić trzeciego Saturna, ale oszczędzić Jowisza w kącie.',
      'Zepchnij skrzynię pod drzwi, a za nią nowego Jowisza. Ostatni wybuch usunie skrzynię.',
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
