// For the texts that are still TypeScript. Delete this file with the last of them.

export type Localized<T> = Readonly<Record<"en" | "es" | "pt", T>>;

/** Lets any `Language` index them. */
// biome-ignore lint/suspicious/noExplicitAny: an index signature would make every text possibly undefined
export const indexed = <T>(texts: Localized<T>): any => texts;

export const byLanguage = <T>(make: (language: keyof Localized<T>) => T): Localized<T> => ({
  en: make("en"),
  es: make("es"),
  pt: make("pt"),
});

export const counted = (count: number, one: string, many: string): string => `${count} ${count === 1 ? one : many}`;
