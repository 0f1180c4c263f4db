import type { Pile } from "../cards.ts";
import { type TransferRefusal, transferRefusal } from "./building.ts";
import { finish } from "./finish.ts";
import { isFoundation, isWon, pileAt, STOCK, WASTE } from "./layout.ts";
import { type Line, type Play, playsOf } from "./moves.ts";
import { moveCards, type Position, sweep, turnStock } from "./position.ts";

export type PlayRefusal = TransferRefusal | { reason: "nothingToTurn" | "undecided" };

export interface Played {
  position: Position;
  /** Moves made by themselves count too, so that automatic play changes no record. */
  moves: number;
  /** The cards that then went to the foundations by themselves. */
  swept: Pile;
}

/** Null if the play is legal. */
export function playRefusal(position: Position, move: Play): PlayRefusal | null {
  if (move.type === "transfer") return transferRefusal(position, move);
  if (move.type === "turn" && pileAt(position, STOCK) + pileAt(position, WASTE) === "")
    return { reason: "nothingToTurn" };
  return move.type === "finish" && !finish(position) ? { reason: "undecided" } : null;
}

function moved(position: Position, tidy: boolean): Played {
  const after = tidy && position.auto ? sweep(position) : { position, swept: "" };
  return { ...after, moves: 1 + after.swept.length };
}

/** The play must be legal. */
export function play(position: Position, move: Play): Played {
  switch (move.type) {
    case "transfer":
      // A card that was taken back must not fly straight home again.
      return moved(moveCards(position, move), !isFoundation(move.from));
    case "turn":
      return moved(turnStock(position), true);
    case "finish":
      return { position, moves: 0, swept: "", ...finish(position) };
    case "switchDraw":
      return { position: { ...position, draw: position.draw === 1 ? 3 : 1 }, moves: 0, swept: "" };
    case "switchAuto":
      return { position: { ...position, auto: !position.auto }, moves: 0, swept: "" };
  }
}

/** Whether every play of the line is legal, and the last one wins. */
export function wins(start: Position, line: Line): boolean {
  let position = start;
  for (const move of playsOf(line)) {
    if (isWon(position) || playRefusal(position, move)) return false;
    position = play(position, move).position;
  }
  return isWon(position);
}
