import { at, COLOURS, centred, fillBox, type Scene, type Sprite, type Stamp, sprite } from "../../../kit/pictures.ts";
import { BLOCK_COLOURS, type Theme } from "../art.ts";
import { blocksOf } from "../blocks.ts";
import { ROWS, widthOf } from "../rules/grid.ts";
import { boundsOf, cellsOf, cornered } from "../rules/pieces.ts";
import { rulesOf } from "../rules/rule-sets.ts";
import { phaseOf } from "../rules/speed.ts";
import type { Piece, WellView } from "../types.ts";
import { block, type SignName, sign, THREAT, themeOf } from "./parts.ts";

const CELL = 26;
const FLOOR = 6;
const HEIGHT = ROWS * CELL + FLOOR;
/** A phone shows it at one width, so a wider frame leaves more lines for words. */
const WIDTHS = { full: 436, short: 468, small: 640 };
/** To the right of the well, for what comes next. */
const SIDE = 100;
const MARGIN = 6;
/** Rows that are repainted together. */
const BAND = 4 * CELL;

export type Frame = keyof typeof WIDTHS;

const blocksAt = (kind: Parameters<typeof block>[0]): Sprite[] =>
  BLOCK_COLOURS.map((_, colour) => block(kind, colour, CELL));

const BLOCKS = { locked: blocksAt("locked"), falling: blocksAt("falling"), shadow: blocksAt("shadow") };

const wellLeft = (width: number, columns: number): number =>
  Math.min(width - SIDE - columns * CELL, (width - columns * CELL) / 2);

/** The frame and the empty well, or with no columns the floor. Dots part the columns at a fraction of stripes' bytes. */
const backdrop = (theme: Theme, width: number, height: number, columns: number): Sprite =>
  sprite(`${theme.well}/${columns}`, width, height, (pen) => {
    fillBox(pen, theme.frame, 0, 0, width, height);
    pen.translate(wellLeft(width, columns), 0);
    fillBox(pen, theme.well, 0, 0, columns * CELL, height);
    for (let column = 1; column < columns; column++)
      for (let y = CELL / 2 - 2; y < height; y += CELL) fillBox(pen, theme.frame, column * CELL - 2, y, 2, 4);
  });

/** A place beside the well. They keep to the upper bands, which the stack seldom changes, so recent pictures have had them. */
interface Slot {
  top: number;
  height: number;
  largestCell: number;
}

const PREVIEWS: Slot[] = [
  { top: 0, height: BAND, largestCell: 20 },
  { top: BAND, height: BAND / 2, largestCell: 14 },
  { top: 1.5 * BAND, height: BAND / 2, largestCell: 14 },
];
const BOX = { top: 2 * BAND + 10, width: SIDE - 2 * MARGIN, height: BAND - 10 };
/** In the box, under its sign. */
const HELD: Slot = { top: BOX.top + 30, height: BOX.height - 34, largestCell: 16 };

function pieceIn({ top, height, largestCell }: Slot, middle: number, piece: Piece, kind: "locked" | "shadow"): Stamp[] {
  const cells = cornered(cellsOf(piece));
  const box = boundsOf(cells);
  const size = Math.floor(Math.min(largestCell, (SIDE - 3 * MARGIN) / box.width, (height - MARGIN) / box.height));
  const cell = block(kind, piece.colour, size);
  return cells.map(([x, y]) =>
    at(cell, middle + (x - box.width / 2) * size, top + height / 2 + (y - box.height / 2) * size),
  );
}

/** Its sign is a parcel, as on the button, in whole pixels since slanted edges cost bytes with every tap. */
const holdBox = (theme: Theme): Sprite =>
  sprite(`hold ${theme.well}`, BOX.width, BOX.height, (pen) => {
    fillBox(pen, theme.well, 0, 0, BOX.width, BOX.height);
    pen.translate(BOX.width / 2, 7);
    fillBox(pen, COLOURS.white, -14, 0, 28, 6);
    fillBox(pen, COLOURS.white, -12, 8, 24, 14);
    fillBox(pen, theme.well, -5, 11, 10, 3);
  });

/** The previews and the held piece, which is hollow while it cannot be taken. */
function sideStamps(well: WellView, middle: number): Stamp[] {
  const { next, later = [], held, holdUsed } = well;
  const stamps = [next, ...later].flatMap((piece, index) => pieceIn(PREVIEWS[index] as Slot, middle, piece, "locked"));
  if (rulesOf(well).hold) stamps.push(at(holdBox(themeOf(well)), middle - BOX.width / 2, BOX.top));
  if (held) stamps.push(...pieceIn(HELD, middle, held, holdUsed ? "shadow" : "locked"));
  return stamps;
}

/** Beside the well, one for each row of garbage that waits. */
const NOTCH = sprite("notch", 12, CELL, (pen) => fillBox(pen, THREAT, 0, 0, 12, CELL - 4));

function alertOf(well: WellView, paused: boolean): SignName | null {
  if (well.over) return "over";
  if (paused) return "pause";
  return ({ normal: null, warning: "warning", fast: "bolt" } as const)[phaseOf(well).phase];
}

/** The well, the pieces to come, and a sign for a pause or fast mode. The figures are left to the words. */
export function playerScene(well: WellView, paused: boolean, frame: Frame = "full"): Scene {
  const [width, columns, theme] = [WIDTHS[frame], widthOf(well.rows), themeOf(well)];
  const left = wellLeft(width, columns);
  const side = (left + columns * CELL + width) / 2;
  const band = backdrop(theme, width, BAND, columns);
  const cuts = Array.from({ length: (ROWS * CELL) / BAND }, (_, index) => index * band.height);
  const stamps = cuts.map((top) => at(band, 0, top));
  stamps.push(at(backdrop(theme, width, FLOOR, 0), 0, HEIGHT - FLOOR));
  for (const { x, y, kind, colour } of blocksOf(well))
    stamps.push(at(BLOCKS[kind][colour] as Sprite, left + x * CELL, y * CELL));
  if (!well.over) stamps.push(...sideStamps(well, side));
  for (let row = 1; row <= Math.min(ROWS, well.incoming ?? 0); row++)
    stamps.push(at(NOTCH, left - NOTCH.width - MARGIN, (ROWS - row) * CELL));
  const alert = alertOf(well, paused);
  if (alert) stamps.push(centred(sign(alert, 64, alert === "pause" ? COLOURS.white : COLOURS.gold), side, 3.5 * BAND));
  return { width, height: HEIGHT, stamps, cuts };
}
