import type { CampaignTexts } from './texts.ts';

export const polishTexts: CampaignTexts = {
  standard: {
    title: 'Szesnasta',
    description:
      'Drzwi się zacięły, a mecz zaczyna się za dziesięć minut. Zsuń dwa Jowisze najwyżej dwa pola od drzwi i odejdź.',
  },
  chapters: {
    'first-shift': 'Pierwsza zmiana',
    'other-planets': 'Inne planety',
    'snack-break': 'Przerwa na pączka',
    demolition: 'Rozbiórka',
    overtime: 'Nadgodziny',
    'ten-minutes': 'Dziesięć minut',
  },
  rooms: {
    'two-of-a-kind': {
      title: 'Dwa do pary',
      description:
        'Dopchnij jednego Jowisza do drugiego. Po pięciu sekundach wybuchną, więc się odsuń, a potem wyjdź przez drzwi.',
    },
    'special-delivery': {
      title: 'Dostawa pod drzwi',
      description:
        'Dwa stykające się Jowisze to masa krytyczna, a ich wybuch sięga na dwa pola. Niech odczują go drzwi.',
    },
    'take-cover': {
      title: 'Zachowaj odstęp',
      description:
        'Pchnięcie trwa pięć sekund, tyle samo pali się lont. Chroni tylko odległość, więc najpierw zaplanuj odwrót.',
    },
    stockroom: {
      title: 'Magazyn',
      description: 'Skrzynie przesuwa się pojedynczo i niczego nie da się ciągnąć. Utoruj Jowiszowi drogę.',
    },
    'one-for-the-road': {
      title: 'Strzemienny',
      description:
        'Homer nie przepuści żadnemu piwu, a każde zajmuje mu trzydzieści sekund. Masz dwie minuty.',
    },
    'three-rings': {
      title: 'Trzy pierścienie',
      description: 'Dwa Saturny leżą obok siebie spokojnie. Do masy krytycznej potrzeba trzech.',
    },
    'red-herring': {
      title: 'Czerwona zmyłka',
      description: 'Mars wygląda groźnie, ale jeszcze nigdy niczego nie wysadził.',
    },
    'bad-company': {
      title: 'Złe towarzystwo',
      description: 'Gdy Jowisz dotknie Saturna, oba znikają: to anihilacja. A zapasowego Jowisza nie masz.',
    },
    'vanishing-act': {
      title: 'Sztuczka ze znikaniem',
      description: 'Ten Saturn ani drgnie. A gdyby tak zniknął?',
    },
    'right-of-way': {
      title: 'Pierwszeństwo',
      description:
        'Masa krytyczna ma pierwszeństwo: Jowisz, który od razu się zapala, nie musi bać się Saturna.',
    },
    'hot-snack': {
      title: 'Pączek na gorąco',
      description:
        'Połóż pączka i odejdź. Po dwudziestu sekundach zniszczy luźne przedmioty, które się z nim stykają.',
    },
    'two-birds': {
      title: 'Dwie pieczenie',
      description: 'Dwie skrzynie i tylko jeden pączek. Wejdź na niego, żeby go podnieść.',
    },
    'take-it-back': {
      title: 'Z powrotem do kieszeni',
      description:
        'Te pączki zapaliły się od siebie. Wejdź na zapalonego pączka, także własnego, a bezpiecznie go schowasz.',
    },
    makeover: {
      title: 'Metamorfoza',
      description: 'Wybuch nie niszczy Saturna, tylko zamienia go w Jowisza.',
    },
    twins: {
      title: 'Bliźnięta',
      description:
        'Zamień tylko jedno z bliźniąt, a znikną oba. Ale pączek w tej samej chwili odpala pączki, których dotyka.',
    },
    'knock-through': {
      title: 'Przebicie',
      description:
        'Ściany wewnętrzne ustępują przed wybuchem planet. Nie osłaniają też tego, co jest za nimi.',
    },
    'fuse-wire': {
      title: 'Długi lont',
      description: 'Ktoś zamurował tygodniowy zapas pączków. Wybuch przenika przez każdą ścianę.',
    },
    dominoes: {
      title: 'Domino',
      description: 'Jeden dobry wybuch dotrze aż do drzwi. Zły utknie po drodze.',
    },
    recycling: {
      title: 'Recykling',
      description:
        'Dwa Jowisze pójdą na ścianę i zabraknie ich na drzwi. Chyba że pierwszy wybuch zrobi nowe.',
    },
    'last-donut': { title: 'Ostatni pączek', description: 'Dwa Saturny, jeden pączek i ani śladu Jowisza.' },
    'rush-hour': {
      title: 'Godzina szczytu',
      description: 'Nie ma czasu patrzeć, jak pali się lont. Zrób w tym czasie coś pożytecznego.',
    },
    'slow-burn': {
      title: 'Na wolnym ogniu',
      description:
        'Dwa Neptuny to masa krytyczna z lontem na czterdzieści sekund. Raz zapalony lont już nie gaśnie.',
      kinds: { neptune: 'Neptun' },
    },
    'far-out': {
      title: 'Daleki zasięg',
      description:
        'Każdy wybuch odpala Plutona, a wybuch Plutona sięga na trzy pola. Na wszystkie masz jednego pączka.',
      kinds: { pluto: 'Pluton' },
    },
    checkpoints: {
      title: 'Punkty kontrolne',
      description:
        'Każdego korytarza pilnują Saturny, a zamieniony strażnik wcale nie jest milszy. Policz pączki.',
    },
    bulkhead: {
      title: 'Gródź',
      description: 'Ściana przed drzwiami i cztery planety w czterech magazynach. Nic tu nie jest na zapas.',
    },
    'long-fuse': {
      title: 'Najdłuższy lont',
      description: 'Ładunek założony, a lont biegnie wokół budynku. Brakuje tylko iskry na drugim końcu.',
    },
    'final-whistle': {
      title: 'Ostatni gwizdek',
      description: 'Dwie ściany i drzwi, sześć Saturnów i pięć pączków. Mecz zaczyna się za dziesięć minut.',
    },
  },
};
