/**
 * The languages that the pages come in. Each has one file in `data/messages`.
 * @module
 */

/** Each language's own name for itself, by its code. */
export const LANGUAGES = {
  en: 'English',
  de: 'Deutsch',
  fr: 'Français',
  es: 'Español',
  it: 'Italiano',
  pt: 'Português',
  nl: 'Nederlands',
  pl: 'Polski',
  ru: 'Русский',
  ja: '日本語',
  zh: '简体中文',
  ar: 'العربية',
};

/** A language's code. */
export type Language = keyof typeof LANGUAGES;

/** Every code, English first. */
export const LANGUAGE_CODES = /* @__PURE__ */ Object.keys(LANGUAGES) as Language[];

/** The locale for `Intl`. Digits stay as they are on the board in every language. */
export function localeOf(language: Language): string {
  return `${language === 'en' ? 'en-GB' : language}-u-nu-latn`;
}

/** The way that a language is written. */
export function directionOf(language: Language): 'ltr' | 'rtl' {
  return language === 'ar' ? 'rtl' : 'ltr';
}
