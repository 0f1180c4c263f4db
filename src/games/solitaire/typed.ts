import { inertText } from "../../discord/user-text.ts";
import { fold, LANGUAGES, type Language } from "../../texts/catalogue.ts";
import { type Card, cardAt, cardOf, DECK, rankName, rankOf, SUITS } from "./cards.ts";
import { breachOf, foundationFor, transfer } from "./rules/building.ts";
import { COLUMNS, type Layout, PILES, pileAt, placeOf, STOCK, WASTE } from "./rules/layout.ts";
import { type Play, TURN } from "./rules/moves.ts";
import { cardText } from "./screens/phrases.ts";
import { explainRefusal } from "./screens/story.ts";
import { TEXTS } from "./texts/index.ts";

export interface TypedMove {
  from: string;
  to: string;
  count: number | null;
}

/** Why what was typed is no move, in the player's language. */
interface Misread {
  why: string;
}

const PLACES = ["stock", "waste", "foundation", "emptyColumn"] as const;
type Named = { pile: number } | { card: Card } | { place: (typeof PLACES)[number] };

const SYMBOLS = [/[♣♧]/, /[♠♤]/, /[♦♢]/, /[♥♡❤]/];

/** Longer names come first, so that "ás de paus" is not read as A and the start of a suit. */
const RANK_NAMES = DECK.filter((card) => card % 4 === 0)
  .flatMap((card) => {
    const rank = rankOf(card);
    const words = LANGUAGES.flatMap((language) => TEXTS[language].typed.ranks.split(" ")[rank]?.split("/") ?? []);
    return [rankName(card), String(rank + 1), ...words].map((name) => ({ name: fold(name), rank }));
  })
  .sort((a, b) => b.name.length - a.name.length);

/** One letter can start different suits in different languages, so the player's own comes first. */
function suitLike(start: string, language: Language): number | undefined {
  return [language, ...LANGUAGES]
    .map((each) => TEXTS[each].typed.suits.findIndex((suit: string) => start !== "" && fold(suit).startsWith(start)))
    .find((suit) => suit >= 0);
}

function cardLike(typed: string, language: Language): Card | undefined {
  const symbol = SYMBOLS.findIndex((pattern) => pattern.test(typed));
  const text = fold(typed) + (SUITS[symbol] ?? "");
  for (const { name, rank } of RANK_NAMES) {
    const rest = text.startsWith(name) ? text.slice(name.length) : "";
    const suit = suitLike(rest, language) ?? suitLike(rest.replace(/^(of|de)/, ""), language);
    if (suit !== undefined) return cardOf(rank, suit);
  }
  return undefined;
}

/** A suggestion's label also counts: what it names comes before the "·". */
export function readName(label: string, language: Language): Named | null {
  const typed = (label.split("·")[0] ?? "").normalize("NFKC").trim();
  const number = Number(/^(?:(?:pile|pila|pilha|#)\s*)?(\d+)$/i.exec(typed)?.[1]);
  if (number >= 1 && number <= PILES) return { pile: number - 1 };
  const card = cardLike(typed, language);
  if (card !== undefined) return { card };
  const start = fold(typed);
  const names = (place: (typeof PLACES)[number]): string[] =>
    LANGUAGES.flatMap((each) => [TEXTS[each].typed[place], ...TEXTS[each].typed[place].split(" ")]).map(fold);
  const [place, other] = PLACES.filter((each) => names(each).some((name) => name.startsWith(start)));
  return place && !other ? { place } : null;
}

/** A pile, and for a named card how far it is from the top. `moving` is the card that is looking for a place. */
function locate(
  layout: Layout,
  typed: string,
  language: Language,
  moving?: Card,
): { pile: number; depth?: number; card?: Card } | Misread {
  const { misread } = TEXTS[language];
  const named = readName(typed, language);
  if (!named) return { why: misread.unknown(inertText(typed)) };
  if ("pile" in named) return named;
  if ("card" in named) {
    const place = placeOf(layout, named.card);
    return place ? { ...place, ...named } : { why: misread.unseen(cardText(named.card)) };
  }
  if (named.place === "stock" || named.place === "waste") return { pile: named.place === "stock" ? STOCK : WASTE };
  if (named.place === "foundation") {
    return moving === undefined ? { why: misread.whichFoundation } : { pile: foundationFor(layout, moving) };
  }
  const pile = COLUMNS.find((column) => pileAt(layout, column) === "");
  return pile === undefined ? { why: misread.noEmptyColumn } : { pile };
}

function readTurn(layout: Layout, count: number | null, language: Language): Play | Misread {
  const { misread } = TEXTS[language];
  const left = pileAt(layout, STOCK).length;
  if (left === 0 && pileAt(layout, WASTE) !== "") return { why: misread.stockEmpty };
  const fits = count === null || count === layout.draw || count === Math.min(left, layout.draw);
  return fits ? TURN : { why: misread.turnsDraw(layout.draw) };
}

/** The play that a typed move means, or why it is none. From the stock to the waste, or back, is a turn of the stock. */
export function readMove(layout: Layout, typed: TypedMove, language: Language): Play | Misread {
  const { misread } = TEXTS[language];
  const from = locate(layout, typed.from, language);
  if ("why" in from) return from;
  const to = locate(layout, typed.to, language, from.card ?? cardAt(pileAt(layout, from.pile), -1));
  if ("why" in to) return to;
  if (from.pile === STOCK && to.pile === WASTE) return readTurn(layout, typed.count, language);
  if (from.pile === WASTE && to.pile === STOCK && pileAt(layout, STOCK) === "") return TURN;
  if (from.card !== undefined && from.depth && (typed.count ?? from.depth) !== from.depth) {
    return { why: misread.otherCount(cardText(from.card), from.depth) };
  }
  if (to.card !== undefined && to.depth !== 1) return { why: misread.covered(cardText(to.card)) };
  const move = transfer(from.pile, to.pile);
  const breach = breachOf(layout, move, from.depth ?? typed.count ?? undefined);
  return breach ? { why: explainRefusal(breach, { language }) } : move;
}
