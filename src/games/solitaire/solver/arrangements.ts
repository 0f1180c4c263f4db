import { type Card, cardOf, childOf, KING, parentOf, rankOf, suitOf, twinOf } from "../cards.ts";
import { isSettled } from "../rules/building.ts";
import { heightsOf, type Layout, pileAt, WASTE } from "../rules/layout.ts";
import { SolverState, suitBit } from "./state.ts";

/** A card goes to its foundation, or else to a column. */
export interface Step {
  card: Card;
  home: boolean;
}

/** The foundations' heights, four bits to a suit. With the state, they tell where every free card is. */
export type Heights = number;

interface Arrangement {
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

export const isFree = (state: SolverState, card: Card): boolean => has(state.free, card);

const isBuilt = (state: SolverState, heights: Heights, card: Card): boolean =>
  isFree(state, card) && rankOf(card) >= heightIn(heights, suitOf(card));

const builtTwins = (state: SolverState, heights: Heights, card: Card): number =>
  Number(isBuilt(state, heights, card)) + Number(isBuilt(state, heights, twinOf(card)));

/** Whether the card or its twin is in a column with nothing on it. */
function isUncovered(state: SolverState, heights: Heights, card: Card): boolean {
  const open = Number(has(state.open, card)) + Number(has(state.open, twinOf(card)));
  return open + builtTwins(state, heights, card) > builtTwins(state, heights, childOf(card));
}

function fitsOnColumn(state: SolverState, heights: Heights, card: Card): boolean {
  if (rankOf(card) < KING) return isUncovered(state, heights, parentOf(card));
  return state.vacant > builtTwins(state, heights, cardOf(KING, 0)) + builtTwins(state, heights, cardOf(KING, 2));
}

/** The steps that free a dealt card from exactly this arrangement. */
export function freeingSteps(state: SolverState, heights: Heights, card: Card): Step[] {
  const inTalon = state.talonBits[card] !== 0;
  const home = heightIn(heights, suitOf(card)) === rankOf(card) && (inTalon || isUncovered(state, heights, card));
  const column = state.isFootKing(card) || fitsOnColumn(state, heights, card);
  return [...(home ? [{ card, home }] : []), ...(column ? [{ card, home: false }] : [])];
}

/** After a free card has gone to its foundation or come back from it; null if it cannot, or never needs to. */
export function shiftedBy(state: SolverState, heights: Heights, { card, home }: Step): Heights | null {
  const suit = suitOf(card);
  if (!isFree(state, card) || heightIn(heights, suit) !== rankOf(card) + Number(!home)) return null;
  if (home) return isUncovered(state, heights, card) ? heights + unit(suit) : null;
  const settled = isSettled(card, (other) => heightIn(heights, other));
  return !settled && fitsOnColumn(state, heights, card) ? heights - unit(suit) : null;
}

/** Every arrangement that the free cards can be brought into, the nearest first. */
export function* arrangementsFrom(state: SolverState, start: Heights): Generator<Arrangement> {
  const reached = new Map<Heights, Step[]>([[start, []]]);
  for (const [heights, steps] of reached) {
    yield { heights, steps };
    for (let suit = 0; suit < 4; suit++) {
      const next = cardOf(heightIn(heights, suit), suit);
      for (const step of [
        { card: next, home: true },
        { card: next - 4, home: false },
      ]) {
        const shifted = shiftedBy(state, heights, step);
        if (shifted !== null && !reached.has(shifted)) reached.set(shifted, [...steps, step]);
      }
    }
  }
}

/** The cards that are next to be freed, if there is room: those open in the columns, then the talon's in `reach`. */
export function candidates(state: SolverState, reach: number): Card[] {
  const open = state.columns.flatMap((_, column) => (state.depths[column] === 0 ? [] : [state.openCard(column)]));
  return [...open, ...state.talon.filter((card) => (state.talonBits[card] as number) & reach)];
}

export const firstReach = (state: SolverState, layout: Layout): number =>
  state.reach(layout.draw, 2 ** pileAt(layout, WASTE).length - 1);

/**
 * The fewest steps that get somewhere: they free a dealt card, or leave more cards on the foundations. Null if all that
 * is left is to turn the stock and shuffle cards back and forth. It depends on no face-down card of the columns.
 */
export function stepsForward(layout: Layout): Step[] | null {
  const state = new SolverState(layout);
  const cards = candidates(state, firstReach(state, layout));
  for (const { heights, steps } of arrangementsFrom(state, packHeights(layout))) {
    if (2 * steps.filter(({ home }) => home).length > steps.length) return steps;
    const [step] = cards.flatMap((card) => freeingSteps(state, heights, card));
    if (step) return [...steps, step];
  }
  return null;
}
