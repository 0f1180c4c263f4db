import { type Group, groupOf, KINDS, type Kind, kindOf, LETTERS, SMALL_FLOCK, speciesOf } from "../species.ts";
import { ENDS, type End, FENCES, type Move, type Refusal } from "../types.ts";
import { fenceAt, handOf, type Position } from "./position.ts";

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

export const canFlock = (position: Position, kind: Kind): boolean =>
  position.count(handOf(position.turn), kind) >= (SMALL_FLOCK[kind] as number);

/** Writes the moves of the seat in turn into `codes`, and tells how many there are. The game must be running. */
export function listMoves(position: Position, codes: Uint8Array): number {
  let found = 0;
  if (position.decision === "lay") {
    for (let kind = 0; kind < KINDS; kind++) {
      if (position.count(handOf(position.turn), kind) === 0) continue;
      for (let spot = 0; spot < SPOTS; spot++) codes[found++] = layCode(kind, spot);
    }
    return found;
  }
  if (position.decision === "draw") codes[found++] = DRAW;
  else for (let kind = 0; kind < KINDS; kind++) if (canFlock(position, kind)) codes[found++] = FLOCK + kind;
  codes[found++] = PASS;
  return found;
}

export function legalCodes(position: Position): Code[] {
  const codes = new Uint8Array(MOST_MOVES);
  const found = listMoves(position, codes);
  const list: Code[] = [];
  for (let index = 0; index < found; index++) list.push(codes[index] as Code);
  return list;
}

/** Why the seat in turn may not make this move; null when it may. */
export function refusalOf(position: Position, move: Move): Refusal | null {
  const expected = position.decision;
  if (move.type === "pass" ? expected === "lay" : move.type !== expected) return { reason: "wrongDecision", expected };
  if (move.type === "draw" || move.type === "pass") return null;
  const { species } = move;
  const kind = kindOf(species);
  const held = position.count(handOf(position.turn), kind);
  if (move.type === "lay" && !(Number.isInteger(move.fence) && move.fence >= 0 && move.fence < FENCES)) {
    return { reason: "noSuchFence" };
  }
  if (held === 0) return { reason: "notInHand", species };
  if (move.type === "lay" || canFlock(position, kind)) return null;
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

/** How many blocks a lay captures, counted from the end that it is played on. */
export function blocksCaptured(position: Position, lay: Code): number {
  const kind = laidKind(lay);
  const fence = laidFence(lay);
  if (position.count(fenceAt(fence), kind) === 0) return 0;
  let blocks = 0;
  while (position.perched(fence, laidRight(lay), blocks) !== kind) blocks++;
  return blocks;
}

/** The outermost blocks at one end of a fence, from left to right. */
export function blocksAt(position: Position, fence: number, right: boolean, blocks: number): Group[] {
  const groups: Group[] = [];
  for (let depth = 0; depth < blocks; depth++) {
    const kind = position.perched(fence, right, depth);
    groups.push(groupOf(kind, position.count(fenceAt(fence), kind)));
  }
  return right ? groups.reverse() : groups;
}

export const capturedBy = (position: Position, lay: Code): Group[] =>
  blocksAt(position, laidFence(lay), laidRight(lay), blocksCaptured(position, lay));
