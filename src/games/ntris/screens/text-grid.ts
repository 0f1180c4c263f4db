import { codeBlock } from "../../../kit/screens.ts";
import { blocksOf } from "../blocks.ts";
import { ROWS, widthOf } from "../rules/grid.ts";
import { boundsOf, cellsOf, cornered } from "../rules/pieces.ts";
import type { Cell, WellView } from "../types.ts";

// Two characters make a square cell, and 12 columns of them still fit a phone.
export const GLYPHS = { empty: ". ", locked: "[]", falling: "##", shadow: "::" };

/** As many lines of the well as a phone shows above the buttons. */
const SHORT = 10;
const HALVES = " ▀▄█";

/** Cells at one character a column and two rows a line. */
function halfSize(cells: readonly Cell[], width: number, lines: number): string[] {
  const halves = Array<number>(width * lines).fill(0);
  for (const [x, y] of cells) {
    const index = Math.floor(y / 2) * width + x;
    halves[index] = (halves[index] ?? 0) + 1 + (y % 2);
  }
  const all = halves.map((half) => HALVES[half]).join("");
  return Array.from({ length: lines }, (_, line) => all.slice(line * width, (line + 1) * width));
}

/** Replaces runs of empty rows by their count, but only as far as needed, so that the height seldom changes. */
function folded(rows: string[], empty: string): string[] {
  let longest = { start: 0, length: 0 };
  let length = 0;
  for (const [index, row] of rows.entries()) {
    length = row === empty ? length + 1 : 0;
    if (length > longest.length) longest = { start: index + 1 - length, length };
  }
  const count = Math.min(longest.length, rows.length + 1 - SHORT);
  if (count < 2) return rows;
  const mark = ` x${count} `.padStart(empty.length / 2 + 2, "~").padEnd(empty.length, "~");
  return folded(rows.toSpliced(longest.start, count, mark), empty);
}

/** On a wide board 10 to 12 are read downwards, or their digits would run together. */
const ruler = (columns: number): string[] =>
  columns === 10 ? [" 1 2 3 4 5 6 7 8 9 10"] : [" 1 2 3 4 5 6 7 8 9 1 1 1", "0 1 2".padStart(24)];

/** The next piece, and under it the well. */
export function wellText(well: WellView, nextLabel: string): string {
  const columns = widthOf(well.rows);
  const cells = cornered(cellsOf(well.next));
  const next = halfSize(cells, boundsOf(cells).width, columns === 10 ? 1 : 2).map(
    (line, index) => `${(index === 0 ? nextLabel : "").padEnd(nextLabel.length)} ${line}`,
  );
  const grid = well.rows.map(() => Array<string>(columns).fill(GLYPHS.empty));
  for (const { x, y, kind } of blocksOf(well)) (grid[y] as string[])[x] = GLYPHS[kind];
  const wall = well.fast ? "!" : "|";
  const rows = folded(
    grid.map((row) => row.join("")),
    GLYPHS.empty.repeat(columns),
  );
  return codeBlock([...(well.over ? [] : next), ...rows.map((row) => wall + row + wall), ...ruler(columns)].join("\n"));
}

function smallWell(well: WellView): string[] {
  const columns = widthOf(well.rows);
  const cells = blocksOf(well).flatMap(({ x, y, kind }): Cell[] => (kind === "shadow" ? [] : [[x, y]]));
  return [...halfSize(cells, columns, ROWS / 2).map((line) => `|${line}|`), `+${"-".repeat(columns)}+`];
}

/** Two wells side by side at half size, so that five fit in one message. */
export function pairText(wells: WellView[]): string {
  const [left = [], right = []] = wells.map(smallWell);
  return codeBlock(left.map((line, index) => line + (right[index]?.slice(1) ?? "")).join("\n"));
}
