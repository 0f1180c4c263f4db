import type { Seat } from "../../../kit/rules.ts";
import { type Move, PLAIN_MOVES, type Refusal } from "../types.ts";
import { stealCoins, victimsOf } from "./cards.ts";
import { duelMoves, playDuel, sideOf } from "./duel.ts";
import { minigameMoves, playMinigame } from "./minigame.ts";
import type { Phase, State, Update } from "./state.ts";
import { answerStar, leaveJunction, roll } from "./walk.ts";

function nameOf(move: Move): string {
  if (move.type === "steal") return `steal${move.from}`;
  return move.type === "pick" ? `pick${move.index}` : move.type;
}

function named(text: string): Move | null {
  const [, name, digits] = /^(steal|pick)(1?\d|2\d)$/.exec(text) ?? [];
  if (name) return name === "steal" ? { type: name, from: Number(digits) } : { type: "pick", index: Number(digits) };
  const type = PLAIN_MOVES.find((candidate) => candidate === text);
  return type ? { type } : null;
}

export const formatMove = (move: Move): string => nameOf(move) + (move.timed ? "!" : "");

export const byPerson = (move: Move): Move => ({ ...move, timed: true });

export function parseMove(text: string): Move | null {
  const move = named(text.replace(/!$/, ""));
  return move && text.endsWith("!") ? byPerson(move) : move;
}

export function legalMoves(state: State, seat: Seat): Move[] {
  const { phase } = state;
  if (phase.type === "duel") return duelMoves(phase, seat);
  if (phase.type === "minigame") return minigameMoves(phase, seat);
  if (seat !== state.mover || phase.type === "over") return [];
  if (phase.type === "steal") return victimsOf(state).map((from) => ({ type: "steal", from }));
  if (phase.type === "junction") return [{ type: "straight" }, { type: "branch" }];
  return phase.type === "star" ? [{ type: "buy" }, { type: "pass" }] : [{ type: "roll" }];
}

/** Where a seat stands in the duel or minigame, if it takes part in one. */
export function statusOf({ phase }: State, seat: Seat): string | undefined {
  if (phase.type === "duel") return sideOf(phase, seat)?.status;
  return phase.type === "minigame" ? phase.runs[seat]?.status : undefined;
}

export function refusalOf(state: State, seat: Seat, move: Move): Refusal["reason"] | null {
  const legal = legalMoves(state, seat);
  const text = nameOf(move);
  if (legal.some((other) => other.type === move.type && nameOf(other) === text)) return null;
  if (state.phase.type === "over") return "gameOver";
  if (legal.some(({ type }) => type === move.type)) return move.type === "steal" ? "nothingToSteal" : "taken";
  const status = statusOf(state, seat);
  if (status === undefined) return legal.length > 0 ? "notNow" : "notYourTurn";
  if (status === "done") return "alreadyPlayed";
  return move.type === "ready" ? "alreadyReady" : "notNow";
}

/** Makes a legal move. */
export function play(update: Update, seat: Seat, move: Move): Phase | null {
  const { phase } = update.state;
  if (phase.type === "duel") return playDuel(update, phase, seat, move);
  if (phase.type === "minigame") return playMinigame(update, phase, seat, move);
  update.credit(seat, "decisions");
  if (phase.type === "steal" && move.type === "steal") return stealCoins(update, move.from, phase.amount);
  if (phase.type === "junction") return leaveJunction(update, move.type === "branch");
  return phase.type === "star" ? answerStar(update, move.type === "buy") : roll(update);
}
