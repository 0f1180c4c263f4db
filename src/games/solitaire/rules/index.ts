import type { Applied, Rules, Seat } from "../../../kit/rules.ts";
import type { Advice } from "../solver/advice.ts";
import { legalTransfers } from "./building.ts";
import { type Event, eventOf } from "./events.ts";
import { depthOf, remember, takeBack } from "./history.ts";
import { isWon } from "./layout.ts";
import {
  CONCEDE,
  FINISH,
  formatMove,
  type Move,
  type Play,
  parseMove,
  SWITCH_AUTO,
  SWITCH_DRAW,
  TURN,
} from "./moves.ts";
import { type PlayRefusal, play, playRefusal, wins } from "./play.ts";
import { dealtPosition, isOver, isStuck, newState, type Options, type State, shuffledDeck } from "./state.ts";
import { type PublicView, publicView, type SeatView, seatView } from "./views.ts";

export type Refusal = PlayRefusal | { reason: "over" | "nothingToUndo" | "notStuck" | "noWin" };

export interface Solitaire {
  options: Options;
  state: State;
  move: Move;
  event: Event;
  refusal: Refusal;
  publicView: PublicView;
  seatView: SeatView;
  hint: Advice;
}

/** Once the trail has been cut, one more step goes all the way back to the deal. */
const farthestUndo = ({ history }: State): number => depthOf(history) + Number(history.cut);

function refusalOf(state: State, seat: Seat, move: Move): Refusal | null {
  if (seat !== 0 || isOver(state)) return { reason: "over" };
  if (move.type === "undo") return move.count > farthestUndo(state) ? { reason: "nothingToUndo" } : null;
  if (move.type === "hint") return move.line === "" || wins(state.now, move.line) ? null : { reason: "noWin" };
  if (move.type === "concede") return isStuck(state.now) ? null : { reason: "notStuck" };
  return playRefusal(state.now, move);
}

function afterPlay(state: State, move: Play): { state: State; events: Event[] } {
  const played = play(state.now, move);
  const written = formatMove(move);
  return {
    state: {
      ...state,
      now: played.position,
      history: remember(state.history, move),
      line: state.line.startsWith(written) ? state.line.slice(written.length) : "",
      moves: state.moves + played.moves,
      assisted: state.assisted || move.type === "switchDraw",
    },
    events: [eventOf(state.now, move, played)],
  };
}

function apply(before: State, seat: Seat, move: Move): Applied<Solitaire> {
  const refusal = refusalOf(before, seat, move);
  if (refusal) return { ok: false, refusal };
  if (move.type === "hint") {
    return { ok: true, state: { ...before, assisted: true, line: move.line || before.line }, events: [] };
  }
  const state = { ...before, step: before.step + 1 };
  if (move.type === "concede") return { ok: true, state: { ...state, conceded: true }, events: [] };
  if (move.type !== "undo") return { ok: true, ...afterPlay(state, move) };
  const earlier = takeBack(state.history, move.count, dealtPosition(state));
  const events: Event[] = [{ type: "undone", count: move.count }];
  return { ok: true, state: { ...state, ...earlier, line: "", assisted: true }, events };
}

function legalMoves(state: State, seat: Seat): Move[] {
  if (seat !== 0 || isOver(state)) return [];
  const others: Move[] = [TURN, FINISH, SWITCH_DRAW, SWITCH_AUTO, CONCEDE, { type: "hint", line: "" }];
  return [
    ...legalTransfers(state.now),
    ...others.filter((move) => !refusalOf(state, seat, move)),
    ...Array.from({ length: farthestUndo(state) }, (_, index): Move => ({ type: "undo", count: index + 1 })),
  ];
}

export const solitaire: Rules<Solitaire> = {
  minSeats: 1,
  maxSeats: 1,
  setup: (options, _, seed) => newState(options, shuffledDeck(seed)),
  waitingFor: (state) => (isOver(state) ? [] : [0]),
  turn: ({ step }) => step,
  decision: ({ step }) => step,
  legalMoves,
  apply,
  publicView,
  seatView,
  outcome: (state) => (isOver(state) ? { places: [isWon(state.now) ? 1 : 2], points: [state.now.score] } : null),
  formatMove,
  parseMove,
};
