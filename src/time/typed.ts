import type { Chrono, ParsedComponents } from "chrono-node";
import { remembered } from "../remembered.ts";
import { catalogue, ENGLISH, type Language, localeOf, unaccented } from "../texts/catalogue.ts";
import { dayOf, nextTime, UTC, wallClock } from "./calendar.ts";
import { DAY, MINUTE } from "./clock.ts";

const TEXTS = catalogue("times");

const WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"] as const;
/** The longer names hold the shorter, so they come first. */
const DAYS = ["overmorrow", "tomorrow", "today", ...WEEKDAYS] as const;
/** A letter of a script that puts spaces between words. */
const LETTER = "[\\p{sc=Latin}\\p{sc=Cyrillic}\\p{sc=Greek}]";

/** Finds a phrase as whole words, with a number for each #. */
function patternOf(phrase: string): RegExp {
  const parts = unaccented(phrase).match(/#|[^#\s]+/g) ?? [];
  const sources = parts.map((part) =>
    part === "#" ? "(?<!\\d)(\\d+)(?!\\d)" : part.replace(/[$(-+.?[-^{-}]/g, "\\$&"),
  );
  const isLetter = (character = ""): boolean => new RegExp(LETTER, "u").test(character);
  const before = isLetter(parts[0]?.[0]) ? `(?<!${LETTER})` : "";
  const after = isLetter(parts.at(-1)?.at(-1)) ? `(?!${LETTER})` : "";
  return new RegExp(before + sources.join("\\s*") + after, "u");
}

const patterns = remembered((phrases) =>
  phrases
    .split(",")
    .filter((phrase) => phrase.trim() !== "")
    .sort((a, b) => b.trim().length - a.trim().length)
    .map(patternOf),
);

/** Typed text, from which phrases are taken until nothing is left unread. */
class Unread {
  private text: string;

  constructor(typed: string) {
    this.text = unaccented(typed);
  }

  /** The numbers in the longest of some phrases that is there, or null. */
  take(phrases: string): number[] | null {
    const found = patterns(phrases)
      .find((pattern) => pattern.test(this.text))
      ?.exec(this.text);
    if (!found) return null;
    this.text = `${this.text.slice(0, found.index)} ${this.text.slice(found.index + found[0].length)}`;
    return found.slice(1).map(Number);
  }

  isOnly(fillers: string): boolean {
    while (this.take(fillers));
    return !/[\p{L}\p{N}]/u.test(this.text);
  }
}

/** Such as "28 kwietnia". */
const dateIn = (language: Language, month: number): string =>
  new Date(Date.UTC(2000, month, 28)).toLocaleDateString(localeOf(language), {
    day: "numeric",
    month: "long",
    timeZone: UTC,
  });

const datesIn = remembered((language) =>
  Array.from({ length: 12 }, (_, month) => dateIn(language, month).replace("28", "#")),
);

function takeDay(unread: Unread, language: Language, today: string): string | undefined {
  // December first, since "2월" is part of "12월".
  for (let month = 11; month >= 0; month--) {
    const [day] = unread.take(datesIn(language)[month] as string) ?? [];
    if (day) return (datesIn(ENGLISH)[month] as string).replace("#", `${day}`);
  }
  const day = DAYS.find((each) => unread.take(TEXTS.in(language)(each)));
  return day === "overmorrow" ? dayOf(Date.parse(today) + 2 * DAY) : day;
}

/** The same in plain English, if the language's catalogue has every word of it. */
function inEnglish(typed: string, language: Language, today: string): string | null {
  const t = TEXTS.in(language);
  for (const unit of ["minutes", "hours"] as const) {
    const unread = new Unread(typed);
    const amount = unread.take(t(`in-${unit}`));
    if (amount && unread.isOnly("")) return `in ${amount[0] ?? 1} ${unit}`;
  }
  const unread = new Unread(typed);
  const half = (["am", "pm"] as const).find((each) => unread.take(t(each)));
  const day = takeDay(unread, language, today);
  const [hour, minute = 0] =
    unread.take("#:#") ?? unread.take(t("clock")) ?? (day || half ? unread.take("#") : null) ?? [];
  // Twelve in the evening is not twelve in the afternoon.
  if (hour === undefined || (half && hour === 12) || !unread.isOnly(t("fillers"))) return null;
  return `${day ?? ""} ${half === "pm" && hour < 12 ? hour + 12 : hour}:${`${minute}`.padStart(2, "0")}`;
}

/** The language's own parser if chrono-node has one, then English, which reads 05/04 in the language's order. */
async function parsersFor(language: Language): Promise<{ own: Chrono | undefined; english: Chrono }> {
  const { casual, GB } = await import("chrono-node/en");
  const name = TEXTS.in(language)("parser");
  if (language === ENGLISH) return { own: undefined, english: casual };
  const own =
    name === "" || name === "en" ? undefined : (await import(/* @vite-ignore */ `chrono-node/${name}`)).casual;
  return { own, english: dateIn(language, 0).startsWith("28") ? GB : casual };
}

/** Reads "friday 8pm", "in 2 hours" or a Discord timestamp, in a language or in English. Null unless all of it names a time to come. */
export async function readTime(typed: string, language: Language, zone: string, now: number): Promise<number | null> {
  const stamp = /^\s*<t:(\d{1,11})(:\w)?>\s*$/.exec(typed);
  if (stamp) return 1000 * Number(stamp[1]) > now ? 1000 * Number(stamp[1]) : null;
  const timezone = Math.round((Date.parse(`${wallClock(now, zone)}Z`) - now) / MINUTE);
  const today = dayOf(now, zone);
  const read = (parser: Chrono | undefined, text: string | null, textLanguage: Language): ParsedComponents | null => {
    if (!parser || text === null) return null;
    const [reading] = parser.parse(text, { instant: new Date(now), timezone }, { forwardDate: true });
    // A word that was passed over may be the day.
    const isWhole = new Unread(text.replace(reading?.text ?? "", " ")).isOnly(TEXTS.in(textLanguage)("fillers"));
    if (!reading?.start.isCertain("hour") || !isWhole) return null;
    // So may one that was swallowed, as in Indonesian's "malam jumat".
    const hasDay = reading.start.isCertain("day") || reading.start.isCertain("weekday");
    return hasDay || !takeDay(new Unread(text), textLanguage, today) ? reading.start : null;
  };
  const { own, english } = await parsersFor(language);
  const text = typed.normalize("NFKC");
  const start =
    read(english, inEnglish(text, language, today), ENGLISH) ??
    read(own, text, language) ??
    read(english, inEnglish(text, ENGLISH, today), ENGLISH) ??
    read(english, text, ENGLISH);
  if (!start) return null;
  const time = start.date().getTime();
  if (start.isCertain("timezoneOffset")) return time > now ? time : null;
  // The zone's offset may be another by then.
  const shown = time + timezone * MINUTE;
  const passed = time <= now && start.isCertain("weekday") && !start.isCertain("day");
  return nextTime(wallClock(shown + (passed ? 7 * DAY : 0), UTC), zone, now);
}
