import type { WorkshopWords } from '../en/workshop.ts';

export const guide: WorkshopWords['guide'] = {
  goal: 'Wysadź drzwi i wyjdź, zanim minie czas. Zegar idzie tylko wtedy, gdy Homer się rusza, więc myśl do woli. Homer nie umie jednak stać w miejscu: żeby przeczekać lont, musi dreptać.',
  lessons: {
    push: [
      'Pchanie',
      'Krok trwa 1 s, a pchnięcie 5 s. Homer pcha jeden obiekt naraz i nigdy nie ciągnie. Mars to tylko czerwona skrzynia.',
    ],
    criticalMass: [
      'Masa krytyczna',
      'Dwa stykające się Jowisze wybuchają po 5 s. Wybuch sięga na dwa pola, także przez ściany, i rozbija drzwi. Odsuń się.',
    ],
    saturn: ['Trzy Saturny', 'Dwa Saturny są bezpieczne. Trzy stykające się wybuchają tak samo jak Jowisze.'],
    annihilation: ['Anihilacja', 'Jowisz i Saturn po zetknięciu znikają, bez żadnego wybuchu.'],
    donut: [
      'Pączki',
      'Upuszczony pączek wybucha po 20 s i czyści cztery sąsiednie pola, ale nie ściany ani drzwi. Wejdź na niego, by go odzyskać.',
    ],
    chain: [
      'Reakcja łańcuchowa',
      'Wybuch w tej samej sekundzie odpala każdego pączka w zasięgu, zapalonego czy nie.',
    ],
    turning: ['Przemiana Saturna', 'Każdy wybuch zmienia Saturna w Jowisza.'],
    beer: ['Piwo', 'Homer wypija każde piwo, na które wejdzie. Trwa to 30 s, a lonty palą się dalej.'],
  },
  controls: [
    [
      'Klawiatura:',
      'strzałki lub WASD to ruch, spacja upuszcza pączka, P to dreptanie, Z lub U cofa, Y ponawia, R zaczyna od nowa, H podpowiada, L opisuje pokój czytnikowi ekranu.',
    ],
    [
      'Dotyk lub mysz:',
      'przesuń palcem, by zrobić krok, dotknij pola, by tam dojść, albo użyj przycisków. Przytrzymaj cofanie, by przewijać.',
    ],
    [
      'Pad:',
      'krzyżak lub gałka to ruch, A upuszcza pączka, B cofa, X drepcze, Y podpowiada, Start zaczyna od nowa.',
    ],
  ],
  about: 'O grze',
  aboutText: [
    'Critical Mass to gra logiczna z edytorem poziomów i solverem, który mówi, czy z Twojego pokoju da się uciec.',
    'Nie ma tu kont ani serwera. Link zawiera cały pokój, a projekty i wyniki zostają w tej przeglądarce. Po pierwszej wizycie gra działa bez sieci i można ją zainstalować.',
    'To wolne oprogramowanie na licencji MIT. Ikony pochodzą z Lucide (licencja ISC), a kroje pisma to Rubik i IBM Plex Mono (SIL Open Font License).',
  ],
};
