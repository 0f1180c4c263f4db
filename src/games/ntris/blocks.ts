import type { BlockKind } from "./art.ts";
import { EMPTY, landed, placed } from "./rules/grid.ts";
import type { Well } from "./types.ts";

export interface Block {
  x: number;
  y: number;
  kind: BlockKind;
  colour: number;
}

/** All that shows in a well, with at most one block in a cell. */
export function blocksOf({ rows, piece, over }: Pick<Well, "rows" | "piece" | "over">): Block[] {
  const blocks: Block[] = [];
  rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++)
      if (row[x] !== EMPTY) blocks.push({ x, y, kind: "locked", colour: Number(row[x]) });
  });
  if (over) return blocks;
  const { colour } = piece;
  const falling = placed(piece);
  for (const [x, y] of placed(landed(rows, piece))) {
    if (!falling.some((cell) => cell[0] === x && cell[1] === y)) blocks.push({ x, y, kind: "shadow", colour });
  }
  for (const [x, y] of falling) blocks.push({ x, y, kind: "falling", colour });
  return blocks;
}
