import { drawBlock, drawWell, THEMES } from "../art.ts";
import { blocksOf } from "../blocks.ts";
import { ROWS, widthOf } from "../rules/grid.ts";
import { boundsOf, cellsOf, cornered } from "../rules/pieces.ts";
import type { Piece, Well } from "../types.ts";

/** A cleared canvas with a pixel for each of the screen's. */
function penFor(
  canvas: HTMLCanvasElement,
  columns: number,
  rows: number,
): { pen: CanvasRenderingContext2D; size: number } {
  const size = Math.ceil((canvas.clientWidth * devicePixelRatio) / columns);
  if (canvas.width !== size * columns || canvas.height !== size * rows)
    Object.assign(canvas, { width: size * columns, height: size * rows });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.clearRect(0, 0, canvas.width, canvas.height);
  return { pen, size };
}

export function paintWell(canvas: HTMLCanvasElement, well: Well, hidden: boolean): void {
  const columns = widthOf(well.rows);
  const { pen, size } = penFor(canvas, columns, ROWS);
  drawWell(pen, THEMES[well.saved ? "fast" : "normal"], columns, ROWS, size);
  if (!hidden)
    for (const { x, y, kind, colour } of blocksOf(well)) drawBlock(pen, kind, colour, size, x * size, y * size);
}

export function paintNext(canvas: HTMLCanvasElement, piece: Piece, longest: number): void {
  const columns = Math.max(4, longest);
  const rows = (columns * 3) / 4;
  const { pen, size } = penFor(canvas, columns, rows);
  const cells = cornered(cellsOf(piece));
  const { width, height } = boundsOf(cells);
  for (const [x, y] of cells)
    drawBlock(pen, "locked", piece.colour, size, (x + (columns - width) / 2) * size, (y + (rows - height) / 2) * size);
}
