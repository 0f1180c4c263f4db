import { type Card, NO_CARD, type Pile, pileOf } from "../cards.ts";
import { countOf, foundationFor, isSettled, movedCard, type Transfer, transfer, transferRefusal } from "./building.ts";
import {
  COLUMNS,
  type Draw,
  dealOut,
  faceDownIn,
  heightsOf,
  isColumn,
  isFoundation,
  type Layout,
  pileAt,
  reversed,
  STOCK,
  topOf,
  WASTE,
} from "./layout.ts";

export const POINTS = { toColumn: 5, toFoundation: 10, turnUp: 5, takeBack: 15, recycle: { 1: 100, 3: 20 } } as const;
/** Drawing three, this many passes through the stock cost nothing. */
const FREE_PASSES = 4;

/** All that Undo takes back. */
export interface Position extends Layout {
  /** Cards that are of no more use go to the foundations by themselves. */
  auto: boolean;
  score: number;
  recycles: number;
  /** What a card earns on its return, if the score was too low to pay for taking it back from its foundation. */
  refunds: Record<Card, number>;
}

export const startPosition = (deck: Pile, draw: Draw, auto: boolean): Position => ({
  ...dealOut(deck, draw),
  auto,
  score: 0,
  recycles: 0,
  refunds: {},
});

/** Whether the player has had every card of the stock in front of them. */
export const stockSeen = (position: Position): boolean => position.recycles > 0 || pileAt(position, STOCK) === "";

export const recycleCost = ({ draw, recycles }: Position): number =>
  draw === 3 && recycles + 1 < FREE_PASSES ? 0 : POINTS.recycle[draw];

export function turnStock(position: Position): Position {
  const stock = pileAt(position, STOCK);
  const waste = pileAt(position, WASTE);
  const others = position.piles.slice(2);
  if (stock !== "") {
    const piles = [stock.slice(0, -position.draw), waste + reversed(stock.slice(-position.draw)), ...others];
    return { ...position, piles };
  }
  const score = Math.max(0, position.score - recycleCost(position));
  return { ...position, piles: [reversed(waste), "", ...others], score, recycles: position.recycles + 1 };
}

function scored(position: Position, move: Transfer): Pick<Position, "score" | "refunds"> {
  const { score, refunds } = position;
  const card = movedCard(position, move);
  if (isFoundation(move.to)) {
    const { [card]: points = POINTS.toFoundation, ...others } = refunds;
    return { score: score + points, refunds: others };
  }
  if (!isFoundation(move.from)) return { score: score + (move.from === WASTE ? POINTS.toColumn : 0), refunds };
  const owing = score < POINTS.toFoundation ? { ...refunds, [card]: score } : refunds;
  return { score: Math.max(0, score - POINTS.takeBack), refunds: owing };
}

/** The transfer must be legal. */
export function moveCards(position: Position, move: Transfer): Position {
  const { from, to } = move;
  const source = pileAt(position, from);
  const left = source.length - countOf(position, move);
  const piles = position.piles.with(from, source.slice(0, left)).with(to, pileAt(position, to) + source.slice(left));
  const { score, refunds } = scored(position, move);
  if (left === 0 || left > faceDownIn(position, from)) return { ...position, piles, score, refunds };
  const faceDown = position.faceDown.with(COLUMNS.indexOf(from), left - 1);
  return { ...position, piles, faceDown, score: score + POINTS.turnUp, refunds };
}

/** The move of a pile's top card to its foundation, if that is legal. */
export function moveHome(layout: Layout, from: number): Transfer | null {
  const card = topOf(layout, from);
  if (card === NO_CARD) return null;
  const move = transfer(from, foundationFor(layout, card));
  return transferRefusal(layout, move) ? null : move;
}

/** A move to a foundation that can never be regretted. */
export function safeMove(layout: Layout): Transfer | null {
  const heights = heightsOf(layout);
  for (const from of [...COLUMNS, WASTE]) {
    // Drawing three, a card that leaves the waste changes which ones come up on the next pass.
    const harmless = isColumn(from) || layout.draw === 1;
    const move = harmless && isSettled(topOf(layout, from), (suit) => heights[suit] ?? 0) && moveHome(layout, from);
    if (move) return move;
  }
  return null;
}

/** Makes every safe move to the foundations, and tells which cards went. */
export function sweep(start: Position): { position: Position; swept: Pile } {
  let position = start;
  let swept = "";
  for (let move = safeMove(position); move; move = safeMove(position)) {
    swept += pileOf([topOf(position, move.from)]);
    position = moveCards(position, move);
  }
  return { position, swept };
}
