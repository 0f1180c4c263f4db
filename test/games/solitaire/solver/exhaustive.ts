import { cardOf, DECK, pileOf, rankOf, suitOf } from "../../../../src/games/solitaire/cards.ts";
import { legalTransfers } from "../../../../src/games/solitaire/rules/building.ts";
import { COLUMNS, type Draw, FOUNDATIONS, faceDownIn } from "../../../../src/games/solitaire/rules/layout.ts";
import { moveCards, type Position, turnStock } from "../../../../src/games/solitaire/rules/position.ts";
import type { Chance } from "../../../../src/kit/chance.ts";
import { position } from "../position.ts";

const keyOf = (at: Position) =>
  `${at.piles[0]} ${at.piles[1]} ${COLUMNS.map((pile) => faceDownIn(at, pile) + at.piles[pile]).sort()}`;

/** Tries every legal move from every position, with no cleverness. Null if that takes more than `limit` positions. */
export function canReach(start: Position, isGoal: (at: Position) => boolean, limit: number): boolean | null {
  const seen = new Set([keyOf(start)]);
  const waiting = [start];
  for (let at = waiting.pop(); at; at = waiting.pop()) {
    if (isGoal(at)) return true;
    if (seen.size > limit) return null;
    for (const next of [
      turnStock(at),
      ...legalTransfers(at)
        .map((move) => moveCards(at, move))
        .reverse(),
    ]) {
      const key = keyOf(next);
      if (!seen.has(key)) waiting.push(next);
      seen.add(key);
    }
  }
  return false;
}

/** A late position: uneven foundations, and the other cards dealt so that no column is empty. */
export function endgame(chance: Chance, draw: Draw): Position {
  const level = 3 + chance.below(4);
  const heights = FOUNDATIONS.map(() => level + chance.below(4) - 1);
  const rest = chance.shuffle(DECK.filter((card) => rankOf(card) >= heights[suitOf(card)]));
  const talon = rest.splice(0, Math.max(rest.length - 28, chance.below(6)));
  // Low cards tend to lie deepest, so that many of these positions are lost.
  const depths = new Map(rest.map((card) => [card, rankOf(card) + chance.below(6)]));
  rest.sort((a, b) => (depths.get(a) ?? 0) - (depths.get(b) ?? 0));
  const columns = COLUMNS.map(() => rest.splice(0, 1));
  while (rest.length > 0)
    chance.pick(columns.filter((cards, index) => cards.length <= index)).push(...rest.splice(0, 1));
  const homes = heights.map((height, suit) => Array.from({ length: height }, (_, rank) => cardOf(rank, suit)));
  return position("", {
    piles: [talon, [], ...homes, ...columns].map(pileOf),
    faceDown: columns.map((cards) => Math.max(0, cards.length - 1)),
    draw,
  });
}
