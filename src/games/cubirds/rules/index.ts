import type { Applied, Game, Outcome, Seat } from "../../game.ts";
import type { Group, Species } from "../species.ts";
import type { End, Event, Move, Options, PublicView, Refusal, RuleSet, SeatView } from "../types.ts";
import { Board, collectionOf, MAX_SEATS, MIN_SEATS } from "./board.ts";
import { birdsKept, kindOf } from "./cards.ts";
import { setUp } from "./deck.ts";
import { capturedBy } from "./fences.ts";
import { codeOf, formatMove, legalCodes, moveOf, parseMove, refusalOf } from "./moves.ts";
import { play } from "./play.ts";
import { load, type State, save } from "./state.ts";
import { pointsOf, resultOf, victoryOf } from "./victory.ts";
import { boardShownBy, publicViewOf, seatViewOf } from "./views.ts";

export type { State };

export interface CuBirds {
  options: Options;
  state: State;
  move: Move;
  event: Event;
  refusal: Refusal;
  publicView: PublicView;
  seatView: SeatView;
}

/** A move is followed by a view for every screen, so the latest board is kept. It is only ever read. */
let latest: { state: State; board: Board } | undefined;

function boardOf(state: State): Board {
  if (latest?.state !== state) latest = { state, board: load(state) };
  return latest.board;
}

function apply(state: State, seat: Seat, move: Move): Applied<CuBirds> {
  if (state.ending !== null) return { ok: false, refusal: { reason: "gameOver" } };
  if (seat !== state.turn) return { ok: false, refusal: { reason: "notYourTurn", turn: state.turn } };
  const board = boardOf(state).clone();
  const refusal = refusalOf(board, move);
  if (refusal !== null) return { ok: false, refusal };
  const events: Event[] = [];
  board.events = events;
  play(board, codeOf(move));
  latest = { state: save(board), board };
  return { ok: true, state: latest.state, events };
}

function outcome(state: State): Outcome | null {
  if (state.ending === null) return null;
  const board = boardOf(state);
  return { winners: resultOf(board)?.winners ?? [], points: pointsOf(board) };
}

export const cubirds: Game<CuBirds> = {
  minSeats: MIN_SEATS,
  maxSeats: MAX_SEATS,
  setup: (options, seats, seed, first) => save(setUp(options, seats, seed, first)),
  waitingFor: (state) => (state.ending === null ? [state.turn] : []),
  turn: (state) => state.turnsPlayed,
  legalMoves: (state, seat) =>
    state.ending === null && seat === state.turn ? legalCodes(boardOf(state)).map(moveOf) : [],
  apply,
  publicView: (state) => publicViewOf(boardOf(state)),
  seatView: (state, seat) => seatViewOf(boardOf(state), seat),
  decidingInSecret: (state) => state.decision === "flock",
  outcome,
  formatMove,
  parseMove,
};

/** What a lay would capture, from left to right. */
export const previewLay = (view: PublicView, species: Species, fence: number, end: End): Group[] =>
  capturedBy(boardShownBy(view), codeOf({ type: "lay", species, fence, end }));

export const legalMovesIn = (view: SeatView): Move[] =>
  view.decision === null ? [] : legalCodes(boardShownBy(view)).map(moveOf);

/** How many birds a flock of `count` cards adds to a collection; 0 when they are too few. */
export const flockKeeps = (rules: RuleSet, species: Species, count: number): 0 | 1 | 2 =>
  birdsKept(rules === "simplified", kindOf(species), count);

export function hasWon(rules: RuleSet, collection: readonly Group[]): boolean {
  const board = new Board({ rules, reshuffle: false }, MIN_SEATS);
  board.addGroups(collectionOf(0), collection);
  return victoryOf(board, 0) !== null;
}
