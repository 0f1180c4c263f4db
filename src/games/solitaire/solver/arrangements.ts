import { type Card, cardOf, childOf, KING, parentOf, rankOf, suitOf, twinOf } from "../cards.ts";
import { isSettled } from "../rules/building.ts";
import { heightsOf, type Layout, pileAt, WASTE } from "../rules/layout.ts";
import { Board, suitBit } from "./board.ts";

/** A card goes to its foundation, or else to a column. */
export interface Step {
  card: Card;
  home: boolean;
}

/** The foundations' heights, four bits to a suit. With the board, they tell where every free card is. */
export type Heights = number;

export interface Arrangement {
  heights: Heights;
  /** How it is reached, by moving free cards to and from the foundations. */
  steps: Step[];
}

const unit = (suit: number): number => 1 << (4 * suit);
const heightIn = (heights: Heights, suit: number): number => (heights >> (4 * suit)) & 15;

export const packHeights = (layout: Layout): Heights =>
  heightsOf(layout).reduce((heights, height, suit) => heights + height * unit(suit), 0);

/** After a card that was not on a foundation has made its step. */
export const afterStep = (heights: Heights, { card, home }: Step): Heights => heights + (home ? unit(suitOf(card)) : 0);

const has = (suitsByRank: Uint8Array, card: Card): boolean => ((suitsByRank[rankOf(card)] ?? 0) & suitBit(card)) !== 0;

export const isFree = (board: Board, card: Card): boolean => has(board.free, card);

const isBuilt = (board: Board, heights: Heights, card: Card): boolean =>
  isFree(board, card) && rankOf(card) >= heightIn(heights, suitOf(card));

const builtTwins = (board: Board, heights: Heights, card: Card): number =>
  Number(isBuilt(board, heights, card)) + Number(isBuilt(board, heights, twinOf(card)));

/** Whether the card or its twin is in a column with nothing on it. */
function isUncovered(board: Board, heights: Heights, card: Card): boolean {
  const open = Number(has(board.open, card)) + Number(has(board.open, twinOf(card)));
  return open + builtTwins(board, heights, card) > builtTwins(board, heights, childOf(card));
}

function fitsOnColumn(board: Board, heights: Heights, card: Card): boolean {
  if (rankOf(card) < KING) return isUncovered(board, heights, parentOf(card));
  return board.vacant > builtTwins(board, heights, cardOf(KING, 0)) + builtTwins(board, heights, cardOf(KING, 2));
}

/** The steps that free a dealt card from exactly this arrangement. */
export function freeingSteps(board: Board, heights: Heights, card: Card): Step[] {
  const inTalon = board.talonBits[card] !== 0;
  const home = heightIn(heights, suitOf(card)) === rankOf(card) && (inTalon || isUncovered(board, heights, card));
  const column = board.isFootKing(card) || fitsOnColumn(board, heights, card);
  return [...(home ? [{ card, home }] : []), ...(column ? [{ card, home: false }] : [])];
}

/** After a free card has gone to its foundation or come back from it; null if it cannot, or never needs to. */
export function shiftedBy(board: Board, heights: Heights, { card, home }: Step): Heights | null {
  const suit = suitOf(card);
  if (!isFree(board, card) || heightIn(heights, suit) !== rankOf(card) + Number(!home)) return null;
  if (home) return isUncovered(board, heights, card) ? heights + unit(suit) : null;
  const settled = isSettled(card, (other) => heightIn(heights, other));
  return !settled && fitsOnColumn(board, heights, card) ? heights - unit(suit) : null;
}

/** Every arrangement that the free cards can be brought into, the nearest first. */
export function* arrangementsFrom(board: Board, start: Heights): Generator<Arrangement> {
  const reached = new Map<Heights, Step[]>([[start, []]]);
  for (const [heights, steps] of reached) {
    yield { heights, steps };
    for (let suit = 0; suit < 4; suit++) {
      const next = cardOf(heightIn(heights, suit), suit);
      for (const step of [
        { card: next, home: true },
        { card: next - 4, home: false },
      ]) {
        const shifted = shiftedBy(board, heights, step);
        if (shifted !== null && !reached.has(shifted)) reached.set(shifted, [...steps, step]);
      }
    }
  }
}

/** The cards that are next to be freed, if there is room: those open in the columns, then the talon's in `reach`. */
export function candidates(board: Board, reach: number): Card[] {
  const open = board.columns.flatMap((_, column) => (board.depths[column] === 0 ? [] : [board.openCard(column)]));
  return [...open, ...board.talon.filter((card) => (board.talonBits[card] as number) & reach)];
}

export const firstReach = (board: Board, layout: Layout): number =>
  board.reach(layout.draw, 2 ** pileAt(layout, WASTE).length - 1);

/**
 * The fewest steps that get somewhere: they free a dealt card, or leave more cards on the foundations. Null if all that
 * is left is to turn the stock and shuffle cards back and forth. It depends on no face-down card of the columns.
 */
export function stepsForward(layout: Layout): Step[] | null {
  const board = new Board(layout);
  const cards = candidates(board, firstReach(board, layout));
  for (const { heights, steps } of arrangementsFrom(board, packHeights(layout))) {
    if (2 * steps.filter(({ home }) => home).length > steps.length) return steps;
    const [step] = cards.flatMap((card) => freeingSteps(board, heights, card));
    if (step) return [...steps, step];
  }
  return null;
}
