import { COLOURS } from "../../../pictures/colours.ts";
import { at, centred, type Scene, type Sprite, type Stamp, sprite } from "../../../pictures/scene.ts";
import { icon, plate } from "../../../pictures/shapes.ts";
import { drawText, numeral } from "../../../pictures/text.ts";
import { BLOCK_COLOURS } from "../art.ts";
import { placed, ROWS, widthOf } from "../rules/grid.ts";
import { boundsOf, cellsOf, cornered } from "../rules/pieces.ts";
import { levelOf, phaseOf } from "../rules/speed.ts";
import type { WellView } from "../types.ts";
import { block, type SignName, sign, themeOf, WIDTH, wellStamps } from "./parts.ts";

const CELL = 40;
const MARGIN = 16;
const RULER = 58;
const HEIGHT = MARGIN + ROWS * CELL + RULER;
const PREVIEW = { height: 220, cell: 46 };
const GAUGE = { height: 92, gap: 14, icon: 52 };

/** Two digits are narrowed, to leave a gap between columns. */
const columnNumber = (number: number, colour: string): Sprite =>
  sprite(`column ${number} ${colour}`, CELL, CELL, (pen) => {
    pen.translate(CELL / 2, CELL / 2);
    pen.scale(number < 10 ? 1 : 0.72, 1);
    drawText(pen, String(number), 36, colour, 0, 0);
  });

/** Numbers the columns as their buttons do, and marks the one that the piece's left edge is in. */
function ruler(well: WellView): Stamp[] {
  const edge = well.over ? -1 : boundsOf(placed(well.piece)).left;
  return Array.from({ length: widthOf(well.rows) }, (_, column) => {
    const [x, y] = [MARGIN + (column + 0.5) * CELL, HEIGHT - RULER / 2];
    const marked = column === edge;
    const number = centred(columnNumber(column + 1, marked ? COLOURS.ink : COLOURS.white), x, y);
    return marked ? [centred(plate(CELL, 46, { fill: COLOURS.gold, radius: 10 }), x, y), number] : [number];
  }).flat();
}

function preview({ next }: WellView, x: number, y: number): Stamp[] {
  const cells = cornered(cellsOf(next));
  const { width, height } = boundsOf(cells);
  const size = PREVIEW.cell;
  return cells.map(([column, row]) =>
    at(block("locked", next.colour, size), x + (column - width / 2) * size, y + (row - height / 2) * size),
  );
}

/** Digit by digit, so that a new score needs no new sprite. */
function digits(value: number, right: number, y: number, room: number): Stamp[] {
  const text = [...String(value)];
  const size = Math.min(64, Math.floor(room / text.length / 0.6));
  return text.map((digit, index) =>
    centred(numeral(digit, size, COLOURS.white), right - (text.length - index - 0.5) * size * 0.6, y),
  );
}

function alertOf(well: WellView, paused: boolean): SignName | null {
  if (well.over) return "over";
  if (paused) return "pause";
  return ({ normal: null, warning: "warning", fast: "bolt" } as const)[phaseOf(well).phase];
}

function sidebar(well: WellView, paused: boolean): Stamp[] {
  const left = 2 * MARGIN + widthOf(well.rows) * CELL;
  const width = WIDTH - MARGIN - left;
  const middle = left + width / 2;
  const card = (top: number, height: number): Stamp =>
    at(plate(width, height, { fill: themeOf(well).well, radius: 20 }), left, top);
  const gauges = [
    [icon("star", GAUGE.icon, COLOURS.gold), well.score],
    [sign("lines", GAUGE.icon, BLOCK_COLOURS[4] as string), well.lines],
    [sign("level", GAUGE.icon, BLOCK_COLOURS[3] as string), levelOf(well)],
    [icon("heart", GAUGE.icon, BLOCK_COLOURS[0] as string), well.lives],
  ] as const;
  const topOf = (index: number): number => MARGIN + PREVIEW.height + GAUGE.gap + index * (GAUGE.height + GAUGE.gap);
  const alert = alertOf(well, paused);
  const alertAt = (topOf(gauges.length) + HEIGHT - MARGIN) / 2;
  return [
    card(MARGIN, PREVIEW.height),
    ...preview(well, middle, MARGIN + PREVIEW.height / 2),
    ...gauges.flatMap(([picture, value], index) => {
      const y = topOf(index) + GAUGE.height / 2;
      return [
        card(topOf(index), GAUGE.height),
        centred(picture, left + 48, y),
        ...digits(value, left + width - 24, y, width - 110),
      ];
    }),
    ...(alert ? [centred(sign(alert, 160, alert === "pause" ? COLOURS.white : COLOURS.gold), middle, alertAt)] : []),
  ];
}

export const playerScene = (well: WellView, paused: boolean): Scene => ({
  width: WIDTH,
  height: HEIGHT,
  stamps: [
    at(plate(WIDTH, HEIGHT, { fill: themeOf(well).frame, radius: 0 }), 0, 0),
    ...wellStamps(well, CELL, MARGIN, MARGIN),
    ...ruler(well),
    ...sidebar(well, paused),
  ],
});
