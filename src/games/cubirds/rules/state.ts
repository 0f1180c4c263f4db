import type { Seed } from "../../chance.ts";
import type { Seat } from "../../game.ts";
import { type Decision, type EndReason, FENCES, type Options } from "../types.ts";
import { Board, collectionOf, DISCARDS, fenceAt, handOf, type Pile, SEEN_IN_DISCARDS, seenInHandOf } from "./board.ts";
import { CARDS, KINDS, type Kind, LETTERS } from "./cards.ts";
import { seatsOf } from "./victory.ts";

/** Cards as text, one of `LETTERS` for each. */
type Cards = string;

/** A game as it is stored. It does not depend on the layout of a `Board`, which is free to change. */
export interface State {
  options: Options;
  /** Each from left to right. */
  fences: Cards[];
  hands: Cards[];
  /** The part of each hand that everyone saw. */
  seenInHands: Cards[];
  collections: Cards[];
  /** From the top down. */
  deck: Cards;
  discards: Cards;
  seenInDiscards: Cards;
  turn: Seat;
  decision: Decision;
  round: number;
  turnsPlayed: number;
  ending: EndReason | null;
  seed: Seed;
}

const KIND_BY_CHARACTER = Uint8Array.from({ length: 128 }, (_, code) => LETTERS.indexOf(String.fromCharCode(code)));
const kindAt = (cards: Cards, index: number): Kind => KIND_BY_CHARACTER[cards.charCodeAt(index)] as Kind;

export function load(state: State): Board {
  const board = new Board(state.options, state.hands.length);
  const fill = (pile: Pile, cards: Cards): void => {
    for (let index = 0; index < cards.length; index++) board.add(pile, kindAt(cards, index), 1);
  };
  state.fences.forEach((cards, fence) => {
    for (let index = 0; index < cards.length; index++) board.perch(fence, true, kindAt(cards, index), 1);
  });
  for (let seat = 0; seat < board.seats; seat++) {
    fill(handOf(seat), state.hands[seat] as Cards);
    fill(seenInHandOf(seat), state.seenInHands[seat] as Cards);
    fill(collectionOf(seat), state.collections[seat] as Cards);
  }
  fill(DISCARDS, state.discards);
  fill(SEEN_IN_DISCARDS, state.seenInDiscards);
  for (let index = state.deck.length - 1; index >= 0; index--) board.pushCard(kindAt(state.deck, index));
  board.turn = state.turn;
  board.decision = state.decision;
  board.round = state.round;
  board.turnsPlayed = state.turnsPlayed;
  board.ending = state.ending;
  board.seed = state.seed;
  return board;
}

const BLOCKS = [...LETTERS].map((letter, kind) =>
  Array.from({ length: (CARDS[kind] as number) + 1 }, (_, count) => letter.repeat(count)),
);

export function save(board: Board): State {
  const block = (pile: Pile, kind: Kind): Cards => (BLOCKS[kind] as Cards[])[board.count(pile, kind)] as Cards;
  const spell = (pile: Pile): Cards => {
    let cards = "";
    for (let kind = 0; kind < KINDS; kind++) if (board.count(pile, kind) > 0) cards += block(pile, kind);
    return cards;
  };
  const fences: Cards[] = [];
  for (let fence = 0; fence < FENCES; fence++) {
    let cards = "";
    for (let depth = 0; depth < board.width(fence); depth++) {
      cards += block(fenceAt(fence), board.perched(fence, false, depth));
    }
    fences.push(cards);
  }
  const deck: number[] = [];
  for (let depth = 0; depth < board.deckSize; depth++) deck.push(LETTERS.charCodeAt(board.peek(depth)));
  const seats = seatsOf(board);
  return {
    options: board.options,
    fences,
    hands: seats.map((seat) => spell(handOf(seat))),
    seenInHands: seats.map((seat) => spell(seenInHandOf(seat))),
    collections: seats.map((seat) => spell(collectionOf(seat))),
    deck: String.fromCharCode(...deck),
    discards: spell(DISCARDS),
    seenInDiscards: spell(SEEN_IN_DISCARDS),
    turn: board.turn,
    decision: board.decision,
    round: board.round,
    turnsPlayed: board.turnsPlayed,
    ending: board.ending,
    seed: board.seed,
  };
}
