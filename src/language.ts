export const LANGUAGES = ["en", "es", "pt"] as const;
export type Language = (typeof LANGUAGES)[number];

export type Localized<T> = Readonly<Record<Language, T>>;

/** The language for a Discord locale such as `es-419`; English for those we do not speak. */
export const languageOf = (locale: string): Language =>
  LANGUAGES.find((language) => locale.startsWith(language)) ?? "en";

export const LOCALES = { en: "en-GB", es: "es-ES", pt: "pt-BR" } as const;

export const byLanguage = <T>(make: (language: Language) => T): Localized<T> => ({
  en: make("en"),
  es: make("es"),
  pt: make("pt"),
});

const LISTS = byLanguage((language) => new Intl.ListFormat(LOCALES[language]));
const NUMBERS = byLanguage((language) => new Intl.NumberFormat(LOCALES[language], { maximumFractionDigits: 1 }));

export const numberIn = (language: Language, value: number): string => NUMBERS[language].format(value);

/** "a, b and c". */
export const listOf = (language: Language, items: readonly string[]): string =>
  items.length === 1 ? (items[0] as string) : LISTS[language].format(items);

/** "1 card", "2 cards". */
export const counted = (count: number, one: string, many: string): string => `${count} ${count === 1 ? one : many}`;

/** Typed text without its letter case, accents, spaces and punctuation, for comparing. */
export const fold = (text: string): string =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
