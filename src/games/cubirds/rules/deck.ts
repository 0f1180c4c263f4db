import { Chance, type Seed } from "../../chance.ts";
import type { Seat } from "../../game.ts";
import { FENCES, type Options } from "../types.ts";
import { Board, collectionOf, DISCARDS, fenceAt, handOf, MAX_SEATS, MIN_SEATS, SEEN_IN_DISCARDS } from "./board.ts";
import { CARDS, KINDS, type Kind } from "./cards.ts";

export const HAND_SIZE = 8;
const FIRST_FENCE_WIDTH = 3;

/** Whether `count` cards can still be drawn, with a reshuffle if the options allow one. */
export const canDraw = (board: Board, count: number): boolean =>
  board.deckSize >= count || (board.options.reshuffle && board.deckSize + board.size(DISCARDS) >= count);

function reshuffle(board: Board): void {
  const cards: Kind[] = [];
  for (let kind = 0; kind < KINDS; kind++) {
    for (let left = board.take(DISCARDS, kind); left > 0; left--) cards.push(kind);
    board.take(SEEN_IN_DISCARDS, kind);
  }
  const chance = new Chance(board.seed);
  for (const card of chance.shuffle(cards)) board.pushCard(card);
  board.seed = chance.save();
  board.events?.push({ type: "reshuffled" });
}

/** The caller has checked `canDraw`. */
export function drawCard(board: Board): Kind {
  if (board.deckSize === 0) reshuffle(board);
  return board.popCard();
}

export function deal(board: Board, seat: Seat, count: number): void {
  for (let dealt = 0; dealt < count; dealt++) board.add(handOf(seat), drawCard(board), 1);
}

const FULL_DECK = Array.from(CARDS).flatMap((count, kind) => Array<Kind>(count).fill(kind));

export function setUp(options: Options, seats: number, seed: Seed, first?: Seat): Board {
  if (!Number.isInteger(seats) || seats < MIN_SEATS || seats > MAX_SEATS) {
    throw new RangeError(`CuBirds takes ${MIN_SEATS} to ${MAX_SEATS} players, not ${seats}.`);
  }
  if (first !== undefined && !(Number.isInteger(first) && first >= 0 && first < seats)) {
    throw new RangeError(`Seat ${first} cannot start a game of ${seats} players.`);
  }
  const board = new Board(options, seats);
  const chance = new Chance(seed);
  const cards = chance.shuffle([...FULL_DECK]);
  for (let fence = 0; fence < FENCES; fence++) {
    while (board.width(fence) < FIRST_FENCE_WIDTH) {
      const card = cards.pop() as Kind;
      if (board.count(fenceAt(fence), card) > 0) cards.unshift(card);
      else board.perch(fence, true, card, 1);
    }
  }
  for (const card of cards) board.pushCard(card);
  for (let seat = 0; seat < seats; seat++) {
    deal(board, seat, HAND_SIZE);
    board.add(collectionOf(seat), drawCard(board), 1);
  }
  board.turn = first ?? chance.below(seats);
  board.seed = chance.save();
  return board;
}
