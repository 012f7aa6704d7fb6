import type { RoomTexts } from '../texts.ts';

export const lessons: Readonly<Record<string, RoomTexts>> = {
  'two-of-a-kind': {
    title: 'Dwa do pary',
    description: 'Szesnasta, a drzwi się zacięły. Dopchnij jednego Jowisza do drugiego i dobrze się odsuń.',
    hints: [
      'Idź w lewo, na bliższego Jowisza. Dwa, które się stykają, wybuchają po pięciu sekundach.',
      'Wybuch sięga na dwa pola. Odejdź dalej, a potem wyjdź tam, gdzie były drzwi.',
    ],
  },
  'special-delivery': {
    title: 'Dostawa pod drzwi',
    description: 'Kurier jak zwykle zostawił dwa Jowisze na środku podłogi.',
    hints: [
      'Wybuch sięga na dwa pola, więc tutaj para nic nie da.',
      'Najpierw postaw jednego Jowisza przy drzwiach. Potem dopchnij do niego drugiego.',
    ],
  },
  'take-cover': {
    title: 'Zachowaj odstęp',
    description: 'Wystarczyłoby jedno pchnięcie. Inspektor BHP przypomina, że ten pokój jest bardzo mały.',
    hints: [
      'Pchnięcie trwa pięć sekund, tyle samo pali się lont. Potem nie zdążysz ruszyć skrzyni.',
      'Otwórz sobie drogę odwrotu, zanim cokolwiek zapalisz.',
    ],
  },
  stockroom: {
    title: 'Magazyn',
    description: 'Nikt tu nie sprzątał od otwarcia elektrowni.',
    hints: [
      'Skrzynie przesuwa się pojedynczo i niczego nie da się ciągnąć.',
      'Zanim ruszysz Jowisza, zepchnij środkową skrzynię z jego drogi, od góry albo od dołu.',
    ],
  },
  'one-for-the-road': {
    title: 'Strzemienny',
    description: 'Zostało trochę po czyimś pożegnaniu, a Homer nie przepuści żadnemu piwu. Masz dwie minuty.',
    hints: [
      'Każde piwo zajmuje trzydzieści sekund, więc prosta droga jest za wolna.',
      'Na drodze górą stoi tylko jedno.',
    ],
  },
  'three-rings': {
    title: 'Trzy pierścienie',
    description: 'Jowisze się skończyły. Magazyn przysłał w zamian Saturny.',
    hints: [
      'Dwa Saturny leżą obok siebie spokojnie. Do masy krytycznej potrzeba trzech.',
      'Ustaw dwa obok siebie przy drzwiach, a trzeciego dopchnij na końcu.',
    ],
  },
  'red-herring': {
    title: 'Czerwona zmyłka',
    description: 'Przyszła dostawa z Marsa, cała w naklejkach ostrzegawczych.',
    hints: [
      'Mars wygląda groźnie, ale jeszcze nigdy niczego nie wysadził.',
      'Traktuj Marsy jak skrzynie i utoruj drogę Jowiszowi.',
    ],
  },
  'bad-company': {
    title: 'Złe towarzystwo',
    description: 'W korytarzu kręcą się dwa Saturny. Nigdy nie lubiły się z Jowiszami.',
    hints: [
      'Gdy Jowisz dotknie Saturna, oba znikają. A zapasowego Jowisza nie masz.',
      'Oba Saturny stykają się z drogą Jowisza. Najpierw odsuń od niej każdego.',
    ],
  },
  'vanishing-act': {
    title: 'Sztuczka ze znikaniem',
    description: 'W jedynym przejściu utknął Saturn i ani drgnie.',
    hints: ['Masz trzy Jowisze, a drzwiom wystarczą dwa.', 'Jowisz i Saturn, które się zetkną, znikają oba.'],
  },
  'right-of-way': {
    title: 'Pierwszeństwo',
    description: 'Saturn pilnuje drzwi ze swojej wnęki.',
    hints: [
      'Masa krytyczna ma pierwszeństwo: Jowisz, który od razu się zapala, nie musi bać się Saturna.',
      'Zostaw jednego Jowisza tuż poza zasięgiem Saturna. Potem wepchnij drugiego pod wnękę.',
    ],
  },
  'hot-snack': {
    title: 'Pączek na gorąco',
    description:
      'Homer przyniósł pączki. Połóż jednego i odejdź: wybuchnie po dwudziestu sekundach. Przeczekasz je przyciskiem Drepcz.',
    hints: [
      'Pączek niszczy luźne przedmioty, które się z nim stykają.',
      'Tej skrzyni nie da się nigdzie pchnąć. Połóż pączka obok niej.',
    ],
  },
  'two-birds': {
    title: 'Dwie pieczenie',
    description: 'Dwie skrzynie zagradzają drogę, a ostatni pączek potoczył się do piwnicy.',
    hints: [
      'Wejdź na pączka, żeby go podnieść.',
      'Jeden pączek dotknie dwóch skrzyń, jeśli dzieli je tylko jedno pole.',
    ],
  },
  'take-it-back': {
    title: 'Z powrotem do kieszeni',
    description: 'Dwa pączki zapaliły się od siebie, tuż obok Jowisza, którego potrzebujesz.',
    hints: [
      'Wejdź na zapalonego pączka, także własnego, a bezpiecznie go schowasz.',
      'Na piwo nie ma czasu. Omiń je i zabierz oba.',
    ],
  },
  makeover: {
    title: 'Metamorfoza',
    description: 'Jeden Jowisz, jeden Saturn i jeden pączek, który został z obiadu.',
    hints: [
      'Wybuch nie niszczy Saturna, tylko zamienia go w Jowisza.',
      'Zamień go, zanim zbliży się do Jowisza.',
    ],
  },
  twins: {
    title: 'Bliźnięta',
    description: 'Te dwa Saturny nigdy się nie rozstały i nikt nie zdoła ich ruszyć.',
    hints: [
      'Zamień tylko jedno z bliźniąt, a znikną oba.',
      'Pączek w tej samej chwili odpala pączki, których dotyka.',
    ],
  },
  'knock-through': {
    title: 'Przebicie',
    description: 'Murarze postawili ściankę i zapomnieli o przejściu.',
    hints: [
      'Ściany wewnętrzne ustępują przed wybuchem planet.',
      'Nie osłaniają też tego, co jest za nimi. Zapal pierwszą parę z dala od drugiej.',
    ],
  },
  'fuse-wire': {
    title: 'Długi lont',
    description: 'Ktoś zamurował tygodniowy zapas pączków.',
    hints: [
      'Wybuch przenika przez każdą ścianę i odpala każdego pączka, którego dosięgnie.',
      'Zapal Jowisze najwyżej dwa pola od końca rzędu.',
    ],
  },
  dominoes: {
    title: 'Domino',
    description: 'Nocna zmiana z nudów poustawiała Saturny w rządku.',
    hints: [
      'Każda para Saturnów zamieniona naraz odpala następną.',
      'Twój wybuch musi dosięgnąć obu z pierwszej pary. Jeśli zamieni jednego, łańcuch się urwie.',
    ],
  },
  recycling: {
    title: 'Recykling',
    description: 'Ściana, za nią drzwi i tylko dwa Jowisze. Dyrekcja każe niczego nie marnować.',
    hints: [
      'Na ścianę pójdą oba Jowisze, chyba że ich wybuch zrobi nowe.',
      'Jeden wybuch może przebić ścianę i zamienić oba Saturny. Najpierw przysuń tego dalszego.',
    ],
  },
  'last-donut': {
    title: 'Ostatni pączek',
    description: 'Dwa Saturny, jeden pączek i ani śladu Jowisza.',
    hints: ['Pączek musi zamienić oba.', 'Zostaw między Saturnami jedno pole i tam go połóż.'],
  },
  'rush-hour': {
    title: 'Godzina szczytu',
    description: 'Ostatni autobus odjeżdża za dziewięćdziesiąt sekund.',
    hints: [
      'Nie ma czasu patrzeć, jak pali się lont.',
      'Najpierw połóż pączka przy skrzyni, a w tym czasie wypij piwo.',
    ],
  },
  'slow-burn': {
    title: 'Na wolnym ogniu',
    description:
      'Z laboratorium przyszły dwa Neptuny. Nie spieszy im się: ich lont pali się czterdzieści sekund.',
    hints: [
      'Raz zapalony lont już nie gaśnie.',
      'Zapal wolnego Neptuna od tego we wnęce. Potem go dostarcz.',
    ],
    kinds: { neptune: 'Neptun' },
  },
  'far-out': {
    title: 'Daleki zasięg',
    description: 'Pluton jest mały, drażliwy i wszędzie ma daleko. Masz jednego pączka.',
    hints: [
      'Każdy wybuch odpala Plutona, a wybuch Plutona sięga na trzy pola.',
      'Rozstaw je co trzy pola, w łańcuch do tego przy drzwiach. Ściana na dole też musi runąć.',
    ],
    kinds: { pluto: 'Pluton' },
  },
};
