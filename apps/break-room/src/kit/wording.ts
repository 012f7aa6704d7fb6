import { useLanguage, type Language } from '@critical-mass/ui/language.ts';

export type Wording<Words> = Record<Language, Words>;

/** What the gallery says of a program. */
export type Card = Wording<{ title: string; line: string }>;

/** Pairs the two languages. English defines the shape, so the compiler finds a missing Polish text. */
export const bilingual = <Words>(en: Words, pl: NoInfer<Words>): Wording<Words> => ({ en, pl });

export const useWording = <Words>(wording: Wording<Words>): Words => wording[useLanguage()];
