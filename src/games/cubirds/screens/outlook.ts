import { flockKeeps, hasWon } from "../rules/index.ts";
import { cardsIn, countOf, type Group, SPECIES } from "../species.ts";
import type { SeatView } from "../types.ts";

const HAND_SIZE = 8;

export interface FlockOption {
  birds: Group;
  kept: number;
  /** The collection afterwards. */
  collection: Group[];
  wins: boolean;
}

export const merged = (some: readonly Group[], more: readonly Group[]): Group[] =>
  SPECIES.map((species) => ({ species, count: countOf(some, species) + countOf(more, species) })).filter(
    ({ count }) => count > 0,
  );

export const collectionOf = (view: SeatView): Group[] => view.players[view.seat]?.collection ?? [];

/** The flocks that this seat could fly if it held `hand`. */
export function flockOptions(view: SeatView, hand: readonly Group[]): FlockOption[] {
  const { rules } = view.options;
  return hand.flatMap((birds) => {
    const kept = flockKeeps(rules, birds.species, birds.count);
    if (kept === 0) return [];
    const collection = merged(collectionOf(view), [{ species: birds.species, count: kept }]);
    return { birds, kept, collection, wins: hasWon(rules, collection) };
  });
}

export const rivalsCards = (view: SeatView): number =>
  view.players.reduce((sum, { handSize }) => sum + handSize, 0) - cardsIn(view.hand);

/** Whether the deal that follows an emptied hand would find too few cards, with `discarded` more in the discards. */
export function isLastDeal(view: SeatView, discarded: number): boolean {
  const everyone = view.options.rules === "standard";
  const discards = view.discardSize + discarded + (everyone ? rivalsCards(view) : 0);
  return view.deckSize + (view.options.reshuffle ? discards : 0) < HAND_SIZE * (everyone ? view.players.length : 1);
}
