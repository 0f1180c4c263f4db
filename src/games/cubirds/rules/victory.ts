import type { Seat } from "../../game.ts";
import type { EndReason, PublicView } from "../types.ts";
import { type Board, collectionOf, MAX_SEATS } from "./board.ts";
import { KINDS } from "./cards.ts";

export const SPECIES_TO_WIN = 7;
export const TRIOS_TO_WIN = 2;
export const TRIO = 3;

/** The way in which a seat's collection wins, if it does. */
export function victoryOf(board: Board, seat: Seat): EndReason | null {
  let species = 0;
  let trios = 0;
  for (let kind = 0; kind < KINDS; kind++) {
    const count = board.count(collectionOf(seat), kind);
    if (count > 0) species++;
    if (count >= TRIO) trios++;
  }
  if (species >= SPECIES_TO_WIN) return "sevenSpecies";
  return trios >= TRIOS_TO_WIN && !board.simplified ? "twoTrios" : null;
}

const SEATS: Seat[] = [...Array(MAX_SEATS).keys()];
export const seatsOf = (board: Board): Seat[] => SEATS.slice(0, board.seats);

export const pointsOf = (board: Board): number[] => seatsOf(board).map((seat) => board.size(collectionOf(seat)));

export function resultOf(board: Board): PublicView["result"] {
  const reason = board.ending;
  if (reason === null) return null;
  if (reason === "sevenSpecies" || reason === "twoTrios") return { winners: [board.turn], reason };
  const points = pointsOf(board);
  const most = Math.max(...points);
  return { winners: seatsOf(board).filter((seat) => points[seat] === most), reason };
}

/** 1 for the only winner, a half for each of two, and 0 for a loser or while the game runs. */
export function shareOfVictory(board: Board, seat: Seat): number {
  const winners = resultOf(board)?.winners;
  return winners?.includes(seat) ? 1 / winners.length : 0;
}
