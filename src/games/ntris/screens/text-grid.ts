import { codeBlock } from "discord.js";
import { blocksOf } from "../blocks.ts";
import { ROWS, widthOf } from "../rules/grid.ts";
import { boundsOf, cellsOf, cornered } from "../rules/pieces.ts";
import type { Piece, WellView } from "../types.ts";

// Two characters make a square cell, and 12 columns of them still fit a phone.
export const GLYPHS = { empty: " .", locked: "[]", falling: "##", shadow: "::" };

/** For each cell, row by row, what is in it. */
function gridOf(well: WellView): (keyof typeof GLYPHS)[][] {
  const grid = well.rows.map((row) => Array<keyof typeof GLYPHS>(row.length).fill("empty"));
  for (const { x, y, kind } of blocksOf(well)) grid[y]?.splice(x, 1, kind);
  return grid;
}

function pieceLines(piece: Piece, height: number): string[] {
  const cells = cornered(cellsOf(piece));
  const columns = [...Array(boundsOf(cells).width).keys()];
  return Array.from({ length: height }, (_, y) =>
    columns.map((x) => (cells.some((cell) => cell[0] === x && cell[1] === y) ? GLYPHS.falling : "  ")).join(""),
  );
}

/** The next piece above the well. Its height never changes, so the buttons stay where they are. */
export function wellText(well: WellView, nextLabel: string): string {
  const tallest = Math.ceil((well.size === "mixed" ? 7 : well.size) / 2);
  const next = pieceLines(well.next, tallest).map(
    (line, y) => `${(y === 0 ? nextLabel : "").padEnd(nextLabel.length)} ${line}`,
  );
  const wall = well.fast ? "!" : "|";
  const rows = gridOf(well).map((row) => wall + row.map((kind) => GLYPHS[kind]).join("") + wall);
  // Columns 10 to 12 are read downwards, or their digits would run together.
  const numbers = Array.from({ length: widthOf(well.rows) }, (_, column) => String(column + 1));
  const ruler = [0, 1].map((digit) => ` ${numbers.map((number) => ` ${number[digit] ?? " "}`).join("")}`);
  return codeBlock([...(well.over ? [] : next), ...rows, ...ruler].join("\n"));
}

const HALVES = " ▀▄█";

function smallWell(well: WellView): string[] {
  const filled = gridOf(well).map((row) => row.map((kind) => Number(kind === "locked" || kind === "falling")));
  const lines = Array.from({ length: ROWS / 2 }, (_, line) =>
    filled[2 * line]?.map((upper, x) => HALVES[upper + 2 * (filled[2 * line + 1]?.[x] ?? 0)]).join(""),
  );
  return [...lines.map((line) => `|${line}|`), `+${"-".repeat(widthOf(well.rows))}+`];
}

/** Two wells side by side at half height, so that five fit in one message. */
export function pairText(wells: WellView[]): string {
  const [left = [], right = []] = wells.map(smallWell);
  return codeBlock(left.map((line, index) => line + (right[index]?.slice(1) ?? "")).join("\n"));
}
