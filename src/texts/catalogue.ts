import { FluentBundle, FluentNumber, FluentResource, type FluentVariable } from "@fluent/bundle";
import { remembered } from "../remembered.ts";
import { FOLDERS, readCatalogue } from "./files.ts";
import type { Messages } from "./messages.generated.ts";

/** The name of a folder in `locales/`. Any other string reads as English. */
export type Language = string;

export const ENGLISH: Language = "en";
export const LANGUAGES: readonly Language[] = [ENGLISH, ...FOLDERS.filter((folder) => folder !== ENGLISH)];

/** A text whose language is not known yet. */
export type Text = (language: Language) => string;

/** What Discord shows of a command or an option. Handlers always get the English name. */
export interface Words<Choice extends string = never> {
  name: Text;
  description: Text;
  choice: (value: Choice) => Text;
}

type Intersection<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;
/** For a union of keys, all that any of them needs. */
type ArgumentsOf<Needs> = keyof Intersection<Needs> extends never ? [] : [values: Intersection<Needs>];
/** What stands between a prefix and a suffix in the keys that have both. */
export type Between<
  Key,
  Prefix extends string,
  Suffix extends string = "",
> = Key extends `${Prefix}${infer Id}${Suffix}` ? Id : never;

/** `M` gives the arguments of each key. An attribute's key is `message.attribute`. */
export type Translate<M> = <Key extends keyof M>(key: Key, ...values: ArgumentsOf<M[Key]>) => string;
export type Texts<Name extends keyof Messages> = Translate<Messages[Name]>;

export interface Catalogue<M> {
  in(language: Language): Translate<M>;
  text<Key extends keyof M>(key: Key, ...values: ArgumentsOf<M[Key]>): Text;
  /** In every language, in the order of `LANGUAGES`. */
  all<Key extends keyof M>(key: Key, ...values: ArgumentsOf<M[Key]>): string[];
  /** A message with its `.description` and any `.choice-VALUE`. */
  words<Key extends Between<keyof M, "", ".description">>(key: Key): Words<Between<keyof M, `${Key}.choice-`>>;
}

type Values = Readonly<Record<string, string | number | boolean>>;
type Format = (values: Values) => string;
type Pattern = Parameters<FluentBundle["formatPattern"]>[0];
type Element = Exclude<Pattern, string>[number];

const NO_VALUES: Values = {};
const SMALL_NUMBERS = 1000;

const known = (language: Language): Language => (LANGUAGES.includes(language) ? language : ENGLISH);

/** Asks `Intl`, which is slow, only once about each small whole number. */
function rememberedIfSmall(ask: (value: number) => string): (value: number) => string {
  const small: string[] = new Array(SMALL_NUMBERS);
  return (value) => {
    if (!Number.isInteger(value) || value < 0 || value >= SMALL_NUMBERS) return ask(value);
    // -0 shares its place with 0.
    small[value] ??= ask(Math.abs(value));
    return small[value];
  };
}

const pluralsIn = remembered((language) => {
  const rules = new Intl.PluralRules(localeOf(language));
  return rememberedIfSmall((count) => rules.select(count));
});

/** Prints with no grouping, unless it goes through `NUMBER()`. */
class PlainNumber extends FluentNumber {
  override toString(): string {
    return `${this.value}`;
  }
}

const forFluent = (values: Values): Record<string, FluentVariable> =>
  Object.fromEntries(
    Object.entries(values).map(([name, value]) => [
      name,
      typeof value === "number" ? new PlainNumber(value) : `${value}`,
    ]),
  );

function argument(values: Values, name: string): Values[string] {
  const value = values[name];
  if (value === undefined) throw new ReferenceError(`No value for $${name}`);
  return value;
}

/** Parses one message alone, so that asking every language for a word costs little. */
function entryIn(lines: string, id: string): FluentResource["body"][number] | undefined {
  let start = lines.indexOf(`\n${id}`);
  while (start >= 0 && !/^ *=/.test(lines.slice(start + 1 + id.length))) start = lines.indexOf(`\n${id}`, start + 1);
  if (start < 0) return undefined;
  const rest = lines.slice(start + 1);
  return new FluentResource(rest.slice(0, /\n-?[a-zA-Z]/.exec(rest)?.index)).body[0];
}

/**
 * The messages of one file as functions, which throw if anything is missing. Fluent's resolver takes microseconds over a
 * plural and a move formats dozens, so arguments, selectors and references are resolved here, and the rest by Fluent.
 */
function formatsOf(source: string, language: Language, english?: (key: string) => Format): (key: string) => Format {
  const lines = `\n${source}`;
  const entryOf = remembered((id) => entryIn(lines, id));
  let bundle: FluentBundle | undefined;

  function byFluent(element: Element, values: Values): string {
    if (!bundle) {
      bundle = new FluentBundle(localeOf(language), { useIsolating: false });
      bundle.addResource(new FluentResource(source));
    }
    return bundle.formatPattern([element], forFluent(values));
  }

  function compileElement(element: Element): Format {
    if (typeof element === "string") return () => element;
    if (element.type === "str") return () => element.value;
    if (element.type === "var") return (values) => `${argument(values, element.name)}`;
    if (element.type === "mesg") {
      const key = element.attr ? `${element.name}.${element.attr}` : element.name;
      return (values) => formatOf(key)(values);
    }
    if (element.type !== "select" || element.selector.type !== "var") return (values) => byFluent(element, values);
    const { name } = element.selector;
    const variants = element.variants.map(({ key, value }) => ({ key: key.value, format: compile(value) }));
    const otherwise = variants[element.star] as (typeof variants)[number];
    return (values) => {
      const value = argument(values, name);
      const word = typeof value === "number" ? pluralsIn(language)(value) : `${value}`;
      return (variants.find(({ key }) => key === value || key === word) ?? otherwise).format(values);
    };
  }

  function compile(pattern: Pattern): Format {
    if (typeof pattern === "string") return () => pattern;
    const parts = pattern.map(compileElement);
    return (values) => {
      let text = "";
      for (const part of parts) text += part(values);
      return text;
    };
  }

  const formatOf: (key: string) => Format = remembered((key) => {
    const [id = "", attribute] = key.split(".");
    const pattern = attribute ? entryOf(id)?.attributes[attribute] : entryOf(id)?.value;
    if (pattern) return compile(pattern);
    if (english) return english(key);
    throw new ReferenceError(`No message is called ${key}`);
  });
  return formatOf;
}

/** The messages of `locales/LANGUAGE/NAME.ftl`. A language's file is read when it is first needed. */
export function catalogue<Name extends keyof Messages>(name: Name): Catalogue<Messages[Name]>;
/** The same from another folder, such as `{ title: object; won: { points: number } }` in `FOLDER/LANGUAGE/NAME.ftl`. */
export function catalogue<M>(name: string, folder: string): Catalogue<M>;
export function catalogue(name: string, folder?: string): unknown {
  const fileIn: (language: Language) => (key: string) => Format = remembered((language) => {
    const english = language === ENGLISH ? undefined : (key: string) => fileIn(ENGLISH)(key);
    return formatsOf(readCatalogue(language, name, folder), language, english);
  });

  const textsIn = remembered((language) => {
    const format = (key: string, values: Values): string => {
      try {
        return fileIn(known(language))(key)(values);
      } catch {
        return language === ENGLISH ? key : textsIn(ENGLISH)(key, values);
      }
    };
    const plain = remembered((key) => format(key, NO_VALUES));
    return (key: string, values?: Values): string => (values ? format(key, values) : plain(key));
  });

  const text =
    (key: string, values?: Values): Text =>
    (language) =>
      textsIn(language)(key, values);

  return {
    in: textsIn,
    text,
    all: (key: string, values?: Values) => LANGUAGES.map(text(key, values)),
    words: (key: string): Words<string> => ({
      name: text(key),
      description: text(`${key}.description`),
      choice: (value) => text(`${key}.choice-${value}`),
    }),
  };
}

const ABOUT = catalogue("language");

/** What a language calls itself. */
export const languageName: Text = ABOUT.text("name");

/** The locale to give to `Intl`. */
export const localeOf: Text = ABOUT.text("intl-locale");

/** The Discord locales that a language serves. Commands are registered under the first. */
export const discordLocalesOf = (language: Language): string[] => ABOUT.in(language)("discord-locales").split(/\s+/);

/** The language and its script, such as zh-Hant for zh-HK. */
function writingOf(locale: string): string {
  try {
    const { language, script } = new Intl.Locale(locale.replaceAll("_", "-")).maximize();
    return `${language}-${script}`;
  } catch {
    return locale;
  }
}

/** The language for a locale such as `es-419`: one that serves it, or else one written alike, or else English. */
export const languageOf: (locale: string) => Language = remembered(
  (locale) =>
    LANGUAGES.find((language) => language === locale || discordLocalesOf(language).includes(locale)) ??
    LANGUAGES.find((language) => writingOf(localeOf(language)) === writingOf(locale)) ??
    ENGLISH,
);

const listsIn = remembered((language) => new Intl.ListFormat(localeOf(language)));
const numbersIn = remembered((language) =>
  rememberedIfSmall(new Intl.NumberFormat(localeOf(language), { maximumFractionDigits: 1 }).format),
);

export const numberIn = (language: Language, value: number): string => numbersIn(language)(value);

const percentsIn = remembered((language) => new Intl.NumberFormat(localeOf(language), { style: "percent" }));

/** "33%" for a third. Its space, if it has one, is of a kind that the pictures' font has. */
export const percentIn = (language: Language, share: number): string =>
  percentsIn(language).format(share).replace("\u202f", "\u00a0");

/** "Label: value". */
export const labelled = (language: Language, label: string | undefined, value: string | number): string =>
  `${label}${ABOUT.in(language)("after-label")}${value}`;

export const capitalised = (language: Language, text: string): string =>
  text.charAt(0).toLocaleUpperCase(localeOf(language)) + text.slice(1);

/** "a, b and c". */
export const listOf = (language: Language, items: readonly string[]): string =>
  items.length === 1 ? (items[0] as string) : listsIn(language).format(items);

type Some = readonly (string | false | 0 | undefined)[];

/** "a, b, c", without those that are empty. */
export const commaList = (language: Language, items: Some): string =>
  items.filter(Boolean).join(ABOUT.in(language)("between-items"));

/** What one person did, in order: "rolled 5, turned round and gained a coin". */
export function deedList(language: Language, deeds: readonly string[]): string {
  const between = ABOUT.in(language)("between-deeds");
  return between ? deeds.join(between) : listOf(language, deeds);
}

/** Sentences in a row, without those that are empty. */
export const paragraphOf = (language: Language, sentences: Some): string =>
  sentences.filter(Boolean).join(ABOUT.in(language)("between-sentences"));

/** Letters that Unicode does not take apart. */
const PLAIN: Record<string, string> = { ı: "i", ł: "l", đ: "d", ø: "o", œ: "oe", æ: "ae", ß: "ss" };
const TO_KATAKANA = 0x60;

/** Without letter case, accents, apostrophes and full widths. Kana keep their voicing, and Hangul its whole syllables. */
export const unaccented = (text: string): string =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]|['’ʼ]/g, "")
    .normalize("NFC")
    .replace(/[ıłđøœæß]/g, (letter) => PLAIN[letter] as string)
    .replace(/[ぁ-ゖ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + TO_KATAKANA));

/** Typed text, `unaccented` and without its spaces and punctuation, for comparing. */
export const fold = (text: string): string => unaccented(text).replace(/[^\p{L}\p{N}]/gu, "");

/** What is typed may mean in the reader's language; failing that in English; failing that in all the others. */
export function meaningsOf<T>(language: Language, read: (language: Language) => T[]): T[] {
  for (const languages of [[known(language)], [ENGLISH], LANGUAGES]) {
    const meanings = new Set(languages.flatMap((each) => read(each)));
    if (meanings.size > 0) return [...meanings];
  }
  return [];
}
