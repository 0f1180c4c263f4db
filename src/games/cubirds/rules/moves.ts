import { ENDS, type End, FENCES, type Move, type Refusal } from "../types.ts";
import { type Board, handOf } from "./board.ts";
import { KINDS, type Kind, kindOf, LETTERS, SMALL_FLOCK, speciesOf } from "./cards.ts";

/** A move as a small number: the 64 lays, the 8 flocks, the draw and the pass. */
export type Code = number;

/** The ends of all fences. A spot is `2 * fence`, plus 1 for the right end. */
export const SPOTS = FENCES * ENDS.length;
export const FLOCK: Code = KINDS * SPOTS;
export const DRAW: Code = FLOCK + KINDS;
export const PASS: Code = DRAW + 1;
export const MOST_MOVES = FLOCK;

export const layCode = (kind: Kind, spot: number): Code => kind * SPOTS + spot;
export const laidKind = (lay: Code): Kind => lay >> 3;
export const laidFence = (lay: Code): number => (lay >> 1) & 3;
export const laidRight = (lay: Code): boolean => (lay & 1) === 1;
export const laidEnd = (lay: Code): End => (laidRight(lay) ? "right" : "left");

export function codeOf(move: Move): Code {
  switch (move.type) {
    case "lay":
      return layCode(kindOf(move.species), 2 * move.fence + ENDS.indexOf(move.end));
    case "flock":
      return FLOCK + kindOf(move.species);
    case "draw":
      return DRAW;
    case "pass":
      return PASS;
  }
}

export function moveOf(code: Code): Move {
  if (code < FLOCK) {
    return { type: "lay", species: speciesOf(laidKind(code)), fence: laidFence(code), end: laidEnd(code) };
  }
  if (code < DRAW) return { type: "flock", species: speciesOf(code - FLOCK) };
  return { type: code === DRAW ? "draw" : "pass" };
}

export const canFlock = (board: Board, kind: Kind): boolean =>
  board.count(handOf(board.turn), kind) >= (SMALL_FLOCK[kind] as number);

/** Writes the moves of the seat in turn into `codes`, and tells how many there are. The game must be running. */
export function listMoves(board: Board, codes: Uint8Array): number {
  let found = 0;
  if (board.decision === "lay") {
    for (let kind = 0; kind < KINDS; kind++) {
      if (board.count(handOf(board.turn), kind) === 0) continue;
      for (let spot = 0; spot < SPOTS; spot++) codes[found++] = layCode(kind, spot);
    }
    return found;
  }
  if (board.decision === "draw") codes[found++] = DRAW;
  else for (let kind = 0; kind < KINDS; kind++) if (canFlock(board, kind)) codes[found++] = FLOCK + kind;
  codes[found++] = PASS;
  return found;
}

export function legalCodes(board: Board): Code[] {
  const codes = new Uint8Array(MOST_MOVES);
  const found = listMoves(board, codes);
  const list: Code[] = [];
  for (let index = 0; index < found; index++) list.push(codes[index] as Code);
  return list;
}

/** Why the seat in turn may not make this move; null when it may. */
export function refusalOf(board: Board, move: Move): Refusal | null {
  const expected = board.decision;
  if (move.type === "pass" ? expected === "lay" : move.type !== expected) return { reason: "wrongDecision", expected };
  if (move.type === "draw" || move.type === "pass") return null;
  const { species } = move;
  const kind = kindOf(species);
  const held = board.count(handOf(board.turn), kind);
  if (move.type === "lay" && !(Number.isInteger(move.fence) && move.fence >= 0 && move.fence < FENCES)) {
    return { reason: "noSuchFence" };
  }
  if (held === 0) return { reason: "notInHand", species };
  if (move.type === "lay" || canFlock(board, kind)) return null;
  return { reason: "flockTooSmall", species, held, needed: SMALL_FLOCK[kind] as number };
}

/** `p2L` lays parrots at the left of the second fence, `+p` flocks them, `D` draws and `P` passes. */
export function formatMove(move: Move): string {
  if (move.type === "draw") return "D";
  if (move.type === "pass") return "P";
  const letter = LETTERS.charAt(kindOf(move.species));
  return move.type === "flock" ? `+${letter}` : `${letter}${move.fence + 1}${move.end === "left" ? "L" : "R"}`;
}

const CODES = new Map(Array.from({ length: PASS + 1 }, (_, code) => [formatMove(moveOf(code)), code]));

export function parseMove(text: string): Move | null {
  const code = CODES.get(text);
  return code === undefined ? null : moveOf(code);
}
