import { type Transfer, transfer } from "./building.ts";
import { PILES } from "./layout.ts";

/** A move that changes the position, and that Undo can take back. */
export type Play = Transfer | { type: "turn" | "finish" | "switchDraw" | "switchAuto" };

/** Plays, written one after another. */
export type Line = string;

export type Move =
  | Play
  | { type: "undo"; count: number }
  /** Notes that the player got a hint, with the winning line that it came from, if that is new. */
  | { type: "hint"; line: Line }
  /** Ends a game in which no move is left. */
  | { type: "concede" };

export const TURN: Play = { type: "turn" };
export const FINISH: Play = { type: "finish" };
export const SWITCH_DRAW: Play = { type: "switchDraw" };
export const SWITCH_AUTO: Play = { type: "switchAuto" };
export const UNDO: Move = { type: "undo", count: 1 };
export const CONCEDE: Move = { type: "concede" };

const LETTERS = { turn: "T", finish: "F", switchDraw: "D", switchAuto: "A", concede: "X" } as const;
const LETTERED = new Map<string, Move>(
  [TURN, FINISH, SWITCH_DRAW, SWITCH_AUTO, CONCEDE].map((move) => [formatMove(move), move]),
);

/** A transfer is its two piles in base 13, such as `1c`; every other move starts with a capital. */
export function formatMove(move: Move): string {
  if (move.type === "transfer") return move.from.toString(PILES) + move.to.toString(PILES);
  if (move.type === "undo") return `U${move.count}`;
  return move.type === "hint" ? `H${move.line}` : LETTERS[move.type];
}

export function parseMove(text: string): Move | null {
  if (/^[\da-c]{2}$/.test(text)) {
    return transfer(Number.parseInt(text.charAt(0), PILES), Number.parseInt(text.charAt(1), PILES));
  }
  if (/^U[1-9]\d{0,3}$/.test(text)) return { type: "undo", count: Number(text.slice(1)) };
  if (/^H([TF]|[\da-c]{2})*$/.test(text)) return { type: "hint", line: text.slice(1) };
  return LETTERED.get(text) ?? null;
}

export const lineOf = (plays: readonly Play[]): Line => plays.map(formatMove).join("");

export const playsOf = (line: Line): Play[] => (line.match(/[A-Z]|../g) ?? []).map((text) => parseMove(text) as Play);

export const firstPlay = (line: Line): Play | undefined => playsOf(line.slice(0, /^[A-Z]/.test(line) ? 1 : 2))[0];
