import {
  at,
  COLOURS,
  centred,
  drawText,
  icon,
  numeral,
  plate,
  type Scene,
  type Sprite,
  type Stamp,
  sprite,
} from "../../../kit/pictures.ts";
import { BLOCK_COLOURS } from "../art.ts";
import { placed, ROWS, widthOf } from "../rules/grid.ts";
import { boundsOf, cellsOf, cornered } from "../rules/pieces.ts";
import { levelOf, phaseOf } from "../rules/speed.ts";
import type { WellView } from "../types.ts";
import { block, type SignName, sign, themeOf, WIDTH, wellStamps } from "./parts.ts";

// Wide and low, so that a phone shows the top of the well and the buttons together.
const CELL = 31;
const MARGIN = 12;
const RULER = 50;
const HEIGHT = MARGIN + ROWS * CELL + RULER;
const GAP = 18;
const PREVIEW = { height: 262, largestCell: 52 };
const GAUGE = { height: 122, icon: 52 };

const wellLeft = (well: WellView): number => (WIDTH - widthOf(well.rows) * CELL) / 2;
const sideWidth = (well: WellView): number => wellLeft(well) - 2 * GAP;

const card = (well: WellView, left: number, top: number, height: number): Stamp =>
  at(plate(sideWidth(well), height, { fill: themeOf(well).well, radius: 20 }), left, top);

/** Two digits are narrowed, to leave a gap between columns. */
const columnNumber = (number: number, colour: string): Sprite =>
  sprite(`column ${number} ${colour}`, CELL, CELL, (pen) => {
    pen.translate(CELL / 2, CELL / 2);
    pen.scale(number < 10 ? 1 : 0.64, 1);
    drawText(pen, String(number), 34, colour, 0, 0);
  });

/** Numbers the columns as their buttons do, and marks the one that the piece's left edge is in. */
function ruler(well: WellView): Stamp[] {
  const edge = well.over ? -1 : boundsOf(placed(well.piece)).left;
  return Array.from({ length: widthOf(well.rows) }, (_, column) => {
    const [x, y] = [wellLeft(well) + (column + 0.5) * CELL, HEIGHT - RULER / 2];
    const marked = column === edge;
    const number = centred(columnNumber(column + 1, marked ? COLOURS.ink : COLOURS.white), x, y);
    return marked ? [centred(plate(CELL, 40, { fill: COLOURS.gold, radius: 8 }), x, y), number] : [number];
  }).flat();
}

function preview(well: WellView): Stamp[] {
  const cells = cornered(cellsOf(well.next));
  const { width, height } = boundsOf(cells);
  const size = Math.min(PREVIEW.largestCell, Math.floor((sideWidth(well) - GAP) / width));
  const [left, top] = [(wellLeft(well) - width * size) / 2, MARGIN + (PREVIEW.height - height * size) / 2];
  return [
    card(well, GAP, MARGIN, PREVIEW.height),
    ...cells.map(([x, y]) => at(block("locked", well.next.colour, size), left + x * size, top + y * size)),
  ];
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

function alert(well: WellView, paused: boolean): Stamp[] {
  const name = alertOf(well, paused);
  const colour = name === "pause" ? COLOURS.white : COLOURS.gold;
  return name ? [centred(sign(name, 190, colour), wellLeft(well) / 2, (PREVIEW.height + HEIGHT) / 2)] : [];
}

function gauges(well: WellView): Stamp[] {
  const width = sideWidth(well);
  const left = WIDTH - GAP - width;
  const shown = [
    [icon("star", GAUGE.icon, COLOURS.gold), well.score],
    [sign("lines", GAUGE.icon, BLOCK_COLOURS[4] as string), well.lines],
    [sign("level", GAUGE.icon, BLOCK_COLOURS[3] as string), levelOf(well)],
    [icon("heart", GAUGE.icon, BLOCK_COLOURS[0] as string), well.lives],
  ] as const;
  return shown.flatMap(([picture, value], index) => {
    const top = MARGIN + index * (GAUGE.height + GAP);
    const y = top + GAUGE.height / 2;
    return [
      card(well, left, top, GAUGE.height),
      centred(picture, left + 42, y),
      ...digits(value, left + width - GAP, y, width - 94),
    ];
  });
}

export const playerScene = (well: WellView, paused: boolean): Scene => ({
  width: WIDTH,
  height: HEIGHT,
  stamps: [
    at(plate(WIDTH, HEIGHT, { fill: themeOf(well).frame, radius: 0 }), 0, 0),
    ...wellStamps(well, CELL, wellLeft(well), MARGIN),
    ...ruler(well),
    ...preview(well),
    ...alert(well, paused),
    ...gauges(well),
  ],
});
