import { remembered } from "../../kit/rules.ts";
import { fold, type Language, meaningsOf } from "../../kit/texts.ts";
import { type Card, cardOf, DECK, rankName } from "./cards.ts";
import { PILES } from "./rules/layout.ts";
import { TEXTS } from "./screens/phrases.ts";

const PLACES = ["stock", "waste", "foundation", "empty-column"] as const;
type Place = (typeof PLACES)[number];
export type Named = { pile: number } | { card: Card } | { place: Place };

const SYMBOLS = [/[♣♧]/, /[♠♤]/, /[♦♢]/, /[♥♡❤]/];

/** One language's words, folded. Suits and places each have a list of names, with the usual one first. */
interface Vocabulary {
  ranks: Map<string, number>;
  suits: string[][];
  places: string[][];
  /** What may stand between a rank and a suit. */
  links: string[];
  pile: string[];
}

const wordsOf = (text: string): string[] =>
  text
    .split(/[\s/]+/)
    .map(fold)
    .filter(Boolean);

const vocabularyOf = remembered((language): Vocabulary => {
  const t = TEXTS.in(language);
  const ranks = t("typed-ranks").split(/\s+/);
  return {
    ranks: new Map(
      DECK.slice(0, 13).flatMap((rank) =>
        wordsOf(`${rankName(cardOf(rank, 0))} ${rank + 1} ${ranks[rank] ?? ""}`).map((name) => [name, rank]),
      ),
    ),
    suits: t("typed-suits").split(/\s+/).map(wordsOf),
    places: PLACES.map((place) => [
      fold(t(`table-${place}`)),
      fold(t(`typed-${place}`)),
      ...wordsOf(t(`typed-${place}`)),
    ]),
    links: ["", ...wordsOf(t("typed-of"))],
    pile: wordsOf(t("typed-pile")),
  };
});

const where = (lists: string[][], fits: (name: string, index: number) => boolean): number[] =>
  lists.flatMap((names, position) => (names.some(fits) ? position : []));

/** A start of a suit's usual name counts before one of its other names. */
function suitsLike(start: string, { suits }: Vocabulary): number[] {
  if (start === "") return [];
  const usual = where(suits, (name, index) => index === 0 && name.startsWith(start));
  return usual.length > 0 ? usual : where(suits, (name) => name.startsWith(start));
}

/** A suit that comes first must be whole unless a number follows, or "kupa" would be an ace of "kup". */
function cardsLike(text: string, symbol: number, words: Vocabulary): Card[] {
  const suitsOf = (name: string, whole: boolean): number[] => {
    if (symbol >= 0) return name === "" ? [symbol] : [];
    return whole ? where(words.suits, (each) => each === name) : suitsLike(name, words);
  };
  const cards: Card[] = [];
  for (let cut = 0; cut <= text.length; cut++) {
    const [head, tail] = [text.slice(0, cut), text.slice(cut)];
    const [first, last] = [words.ranks.get(head), words.ranks.get(tail)];
    for (const link of words.links) {
      if (first !== undefined && tail.startsWith(link))
        for (const suit of suitsOf(tail.slice(link.length), false)) cards.push(cardOf(first, suit));
      if (last !== undefined && head.endsWith(link))
        for (const suit of suitsOf(head.slice(0, cut - link.length), !/\d/.test(tail))) cards.push(cardOf(last, suit));
    }
  }
  return cards;
}

/** Everything that a typed name may stand for. What follows a "·" is a remark. */
export function namesLike(label: string, language: Language): Named[] {
  const typed = (label.split("·")[0] ?? "").normalize("NFKC").trim();
  const text = fold(typed);
  const symbol = SYMBOLS.findIndex((pattern) => pattern.test(typed));
  const number = Number(/^\D*(\d+)\D*$/.exec(typed)?.[1]);
  const isPile = number >= 1 && number <= PILES;
  if (isPile && /^#?\s*\d+$/.test(typed)) return [{ pile: number - 1 }];
  const meanings = meaningsOf(language, (each): (Card | Place | "pile")[] => {
    const words = vocabularyOf(each);
    if (isPile && words.pile.includes(text.replace(/\d/g, ""))) return ["pile"];
    const places = (fits: (name: string) => boolean): Place[] =>
      where(words.places, fits).map((index) => PLACES[index] as Place);
    const exact = symbol >= 0 ? [] : places((name) => name === text);
    if (exact.length > 0) return exact;
    const cards = cardsLike(text, symbol, words);
    return cards.length > 0 || symbol >= 0 ? cards : places((name) => name.startsWith(text));
  });
  return meanings.map((meant) => {
    if (meant === "pile") return { pile: number - 1 };
    return typeof meant === "number" ? { card: meant } : { place: meant };
  });
}
