import { type Card, cardAt, isRed, KING, NO_CARD, rankOf, suitOf } from "../cards.ts";
import {
  COLUMNS,
  FOUNDATIONS,
  faceDownIn,
  isColumn,
  isFoundation,
  type Layout,
  pileAt,
  STOCK,
  topOf,
  WASTE,
} from "./layout.ts";

/** The cards that move follow from the piles: only one card of a run can fit on a given pile. */
export interface Transfer {
  type: "transfer";
  from: number;
  to: number;
}

/** The rule that a transfer breaks. */
export type TransferRefusal =
  | { reason: "fromStock" | "toStock" | "samePile" | "topOnly" | "oneAtATime" | "betweenFoundations" | "complete" }
  | { reason: "emptyPile"; pile: number }
  | { reason: "tooMany"; pile: number; faceUp: number }
  | { reason: "aceFirst" | "kingOnly"; card: Card }
  | { reason: "sameSuit" | "oneHigher" | "oneLower" | "otherColour"; card: Card; onto: Card };

export const transfer = (from: number, to: number): Transfer => ({ type: "transfer", from, to });

const faceUpCount = (layout: Layout, pile: number): number => pileAt(layout, pile).length - faceDownIn(layout, pile);

/** How many cards a transfer means: from one column to another, those from the rank that would fit. */
export function countOf(layout: Layout, { from, to }: Transfer): number {
  if (!isColumn(from) || !isColumn(to)) return 1;
  const onto = topOf(layout, to);
  const count = (onto === NO_CARD ? KING + 1 : rankOf(onto)) - rankOf(topOf(layout, from));
  return Math.max(1, Math.min(count, faceUpCount(layout, from)));
}

/** The lowest of the cards that move. */
export const movedCard = (layout: Layout, move: Transfer): Card =>
  cardAt(pileAt(layout, move.from), -countOf(layout, move));

function onFoundation(card: Card, onto: Card): TransferRefusal | null {
  if (onto === NO_CARD) return rankOf(card) === 0 ? null : { reason: "aceFirst", card };
  if (rankOf(onto) === KING) return { reason: "complete" };
  if (suitOf(card) !== suitOf(onto)) return { reason: "sameSuit", card, onto };
  return rankOf(card) === rankOf(onto) + 1 ? null : { reason: "oneHigher", card, onto };
}

function onColumn(card: Card, onto: Card): TransferRefusal | null {
  if (onto === NO_CARD) return rankOf(card) === KING ? null : { reason: "kingOnly", card };
  if (rankOf(card) !== rankOf(onto) - 1) return { reason: "oneLower", card, onto };
  return isRed(card) === isRed(onto) ? { reason: "otherColour", card, onto } : null;
}

/** Null if the transfer is allowed. It looks at no face-down card. */
export function transferRefusal(
  layout: Layout,
  move: Transfer,
  count: number = countOf(layout, move),
): TransferRefusal | null {
  const { from, to } = move;
  if (to === STOCK || to === WASTE) return { reason: "toStock" };
  if (from === STOCK) return { reason: "fromStock" };
  if (from === to) return { reason: "samePile" };
  const faceUp = faceUpCount(layout, from);
  if (faceUp === 0) return { reason: "emptyPile", pile: from };
  if (count > 1 && !isColumn(from)) return { reason: "topOnly" };
  if (count > faceUp) return { reason: "tooMany", pile: from, faceUp };
  const card = cardAt(pileAt(layout, from), -count);
  if (isColumn(to)) return onColumn(card, topOf(layout, to));
  if (isFoundation(from)) return { reason: "betweenFoundations" };
  return count > 1 ? { reason: "oneAtATime" } : onFoundation(card, topOf(layout, to));
}

const TRANSFERS = [WASTE, ...COLUMNS, ...FOUNDATIONS].flatMap((from) =>
  [...FOUNDATIONS, ...COLUMNS].map((to) => transfer(from, to)),
);

export const legalTransfers = (layout: Layout): Transfer[] =>
  TRANSFERS.filter((move) => !transferRefusal(layout, move));

/** The foundation of the card's suit, or the first empty one if its suit has none yet. */
export function foundationFor(layout: Layout, card: Card): number {
  const own = FOUNDATIONS.find((pile) => pileAt(layout, pile) !== "" && suitOf(topOf(layout, pile)) === suitOf(card));
  return own ?? (FOUNDATIONS.find((pile) => pileAt(layout, pile) === "") as number);
}

/** Whether nothing could ever need to lie on this card, nor on a card that might be taken back to lie on it. */
export function isSettled(card: Card, heightOf: (suit: number) => number): boolean {
  const rank = rankOf(card);
  const suit = suitOf(card);
  return rank <= 1 || (heightOf(suit ^ 2) >= rank && heightOf(suit ^ 3) >= rank && heightOf(suit ^ 1) >= rank - 1);
}
