import type { Group } from "../species.ts";
import { type Board, fenceAt } from "./board.ts";
import { groupOf } from "./cards.ts";
import { type Code, laidFence, laidKind, laidRight } from "./moves.ts";

/** How many blocks a lay captures, counted from the end that it is played on. */
export function blocksCaptured(board: Board, lay: Code): number {
  const kind = laidKind(lay);
  const fence = laidFence(lay);
  if (board.count(fenceAt(fence), kind) === 0) return 0;
  let blocks = 0;
  while (board.perched(fence, laidRight(lay), blocks) !== kind) blocks++;
  return blocks;
}

/** The outermost blocks at one end of a fence, from left to right. */
export function blocksAt(board: Board, fence: number, right: boolean, blocks: number): Group[] {
  const groups: Group[] = [];
  for (let depth = 0; depth < blocks; depth++) {
    const kind = board.perched(fence, right, depth);
    groups.push(groupOf(kind, board.count(fenceAt(fence), kind)));
  }
  return right ? groups.reverse() : groups;
}

export const capturedBy = (board: Board, lay: Code): Group[] =>
  blocksAt(board, laidFence(lay), laidRight(lay), blocksCaptured(board, lay));
