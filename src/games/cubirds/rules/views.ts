import type { Seat } from "../../game.ts";
import { FENCES, type PublicView, type SeatView } from "../types.ts";
import { Board, collectionOf, DISCARDS, handOf, SEEN_IN_DISCARDS, seenInHandOf } from "./board.ts";
import { kindOf } from "./cards.ts";
import { blocksAt } from "./fences.ts";
import { resultOf, seatsOf } from "./victory.ts";

export const publicViewOf = (board: Board): PublicView => ({
  options: board.options,
  fences: [...Array(FENCES).keys()].map((fence) => blocksAt(board, fence, false, board.width(fence))),
  players: seatsOf(board).map((seat) => ({
    collection: board.groups(collectionOf(seat)),
    handSize: board.size(handOf(seat)),
    seenInHand: board.groups(seenInHandOf(seat)),
  })),
  deckSize: board.deckSize,
  discardSize: board.size(DISCARDS),
  seenInDiscards: board.groups(SEEN_IN_DISCARDS),
  round: board.round,
  turn: board.turn,
  result: resultOf(board),
});

export const seatViewOf = (board: Board, seat: Seat): SeatView =>
  Object.assign(publicViewOf(board), {
    seat,
    hand: board.groups(handOf(seat)),
    decision: board.turn === seat && board.ending === null ? board.decision : null,
  });

/** A board with only the cards that a view shows. The deck is empty, and other hands hold what was seen of them. */
export function boardShownBy(view: PublicView | SeatView): Board {
  const board = new Board(view.options, view.players.length);
  view.fences.forEach((blocks, fence) => {
    for (const { species, count } of blocks) board.perch(fence, true, kindOf(species), count);
  });
  view.players.forEach(({ collection, seenInHand }, seat) => {
    board.addGroups(collectionOf(seat), collection);
    board.addGroups(seenInHandOf(seat), seenInHand);
    board.addGroups(handOf(seat), "seat" in view && view.seat === seat ? view.hand : seenInHand);
  });
  board.addGroups(DISCARDS, view.seenInDiscards);
  board.addGroups(SEEN_IN_DISCARDS, view.seenInDiscards);
  board.turn = view.turn;
  board.round = view.round;
  if ("decision" in view && view.decision !== null) board.decision = view.decision;
  return board;
}
