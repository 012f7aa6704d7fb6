import { useLanguage } from '@critical-mass/ui/language.ts';

const MONDAY = 1;
const USUAL_LOCALES = { en: 'en-GB', pl: 'pl' };

interface WeekInfo {
  readonly firstDay: number;
}

/** Browsers have it as a method, as a property, or not at all. */
type LocaleWithWeeks = Intl.Locale & { getWeekInfo?: () => WeekInfo; weekInfo?: WeekInfo };

/** The app's language as the browser's region writes it, and the weekday that starts a week there. */
export function useCalendarLocale(): { locale: string; firstWeekday: number } {
  const language = useLanguage();
  const regional = navigator.languages.find((tag) => new RegExp(`^${language}-[A-Z]{2}$`).test(tag));
  const locale = regional ?? USUAL_LOCALES[language];
  const info: LocaleWithWeeks = new Intl.Locale(locale);
  return { locale, firstWeekday: (info.getWeekInfo?.() ?? info.weekInfo)?.firstDay ?? MONDAY };
}
