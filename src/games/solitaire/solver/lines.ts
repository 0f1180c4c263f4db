import { type Card, KING, rankOf } from "../cards.ts";
import { foundationFor, isSettled, movedCard, type Transfer, transfer, transferRefusal } from "../rules/building.ts";
import { FRUITLESS_TURNS, finish } from "../rules/finish.ts";
import { COLUMNS, heightsOf, isColumn, isFoundation, isWon, pileAt, placeOf, STOCK, WASTE } from "../rules/layout.ts";
import { FINISH, type Play, TURN } from "../rules/moves.ts";
import { play } from "../rules/play.ts";
import { type Position, safeMove } from "../rules/position.ts";
import type { Step } from "./arrangements.ts";

function toColumn(position: Position, from: number, isWanted: (card: Card) => boolean): Transfer {
  const moves = COLUMNS.map((to) => transfer(from, to));
  const move = moves.find((each) => !transferRefusal(position, each) && isWanted(movedCard(position, each)));
  if (!move) throw new Error("The solver planned a move for which there is no room");
  return move;
}

/** The next play towards a step; null if there is nothing to do, as when automatic play has got there first. */
export function playTowards(position: Position, { card, home }: Step): Play | null {
  const { pile, depth } = placeOf(position, card) ?? { pile: STOCK, depth: 0 };
  if (pile === STOCK || (pile === WASTE && depth > 1)) return TURN;
  const heights = heightsOf(position);
  if (isFoundation(pile) && (home || isSettled(card, (suit) => heights[suit] ?? 0))) return null;
  if (home && depth === 1) return transfer(pile, foundationFor(position, card));
  // What lies on the card changes over to its twin.
  if (home) return toColumn(position, pile, (moved) => rankOf(moved) === rankOf(card) - 1);
  const isFootKing = rankOf(card) === KING && isColumn(pile) && depth === pileAt(position, pile).length;
  return isFootKing ? null : toColumn(position, pile, (moved) => moved === card);
}

/** Spells the search's steps out as a player's moves, up to where one tap finishes the game. Safe moves go first. */
export function playsFor(start: Position, steps: readonly Step[]): Play[] {
  const plays: Play[] = [];
  let position = start;
  let turns = 0;
  for (let done = 0; done < steps.length && !finish(position); ) {
    const step = steps[done] as Step;
    const safe = safeMove(position);
    const move = safe ?? playTowards(position, step);
    turns = move?.type === "turn" ? turns + 1 : 0;
    if (!move || (!safe && move.type === "transfer" && !step.home)) done++;
    if (!move) continue;
    if (turns > FRUITLESS_TURNS) throw new Error("The solver planned on a card that never comes up");
    plays.push(move);
    position = play(position, move).position;
  }
  return isWon(position) ? plays : [...plays, FINISH];
}
