import { type Transfer, transfer, transferRefusal } from "./building.ts";
import { COLUMNS, isWon, WASTE } from "./layout.ts";
import { moveCards, moveHome, type Position, stockSeen, turnStock } from "./position.ts";

/** More than two whole passes, even one card at a time. */
export const FRUITLESS_TURNS = 52;

function obviousMove(position: Position): Transfer | undefined {
  for (const from of [WASTE, ...COLUMNS]) {
    const move = moveHome(position, from);
    if (move) return move;
  }
  return COLUMNS.map((to) => transfer(WASTE, to)).find((move) => !transferRefusal(position, move));
}

/** Plays a decided game to its end by ordinary moves. Null if it is not decided, or only unseen cards would tell. */
export function finish(start: Position): { position: Position; moves: number } | null {
  if (start.faceDown.some((count) => count > 0) || (start.draw === 3 && !stockSeen(start))) return null;
  let position = start;
  let moves = 0;
  for (let turns = 0; !isWon(position); moves++) {
    const move = obviousMove(position);
    turns = move ? 0 : turns + 1;
    if (turns > FRUITLESS_TURNS) return null;
    position = move ? moveCards(position, move) : turnStock(position);
  }
  return { position, moves };
}
