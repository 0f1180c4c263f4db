import { Path2D } from "@napi-rs/canvas";
import {
  COLOURS,
  drawText,
  fillBox,
  icon,
  markIcon,
  mix,
  type Pen,
  type Sprite,
  seatMark,
  sprite,
} from "../../../kit/pictures.ts";
import type { Seat } from "../../../kit/rules.ts";
import type { TileKind } from "../board.ts";

const { ink, white, gold, glow, paper, night } = COLOURS;

export const WIDTH = 960;
const TILE_RADIUS = 31;

export function disc(pen: Pen, colour: string, x: number, y: number, radius: number): void {
  fillBox(pen, colour, x - radius, y - radius, 2 * radius, 2 * radius, radius);
}

export function stroke(pen: Pen, colour: string, width: number, path: string): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.lineCap = "round";
  pen.lineJoin = "round";
  pen.stroke(new Path2D(path));
}

export function stamp(pen: Pen, { draw, width, height }: Sprite, x: number, y: number): void {
  pen.save();
  pen.translate(x - width / 2, y - height / 2);
  draw(pen);
  pen.restore();
}

const TILE_ART: Record<TileKind, { colour: string; symbol(pen: Pen): void }> = {
  gain: { colour: "#25a05a", symbol: (pen) => stroke(pen, white, 10, "M-15 0H15M0-15V15") },
  loss: { colour: "#e8534a", symbol: (pen) => stroke(pen, white, 10, "M-15 0H15") },
  rest: { colour: "#4c9be8", symbol: (pen) => disc(pen, white, 0, 0, 7) },
  event: { colour: gold, symbol: (pen) => drawText(pen, "?", 50, ink, 0, 0) },
  exit: {
    colour: "#7a4fd0",
    symbol: (pen) => stroke(pen, white, 6, "M0 1a4 4 0 0 1 8 0a9 9 0 0 1-18 0a14 14 0 0 1 28 0a18 18 0 0 1-14 17"),
  },
};

/** Around the pen's origin. A junction is square, the other tiles round. */
export function drawTile(pen: Pen, kind: TileKind, junction: boolean): void {
  const { colour, symbol } = TILE_ART[kind];
  const body = (fill: string, radius: number, y: number): void =>
    fillBox(pen, fill, -radius, y - radius, 2 * radius, 2 * radius, junction ? 11 : radius);
  body(mix(colour, ink, 0.4), TILE_RADIUS, 3);
  body(colour, TILE_RADIUS, -1);
  symbol(pen);
}

/** The mover's pawn has a dark ring, the others a thin one. */
export const pawn = (seat: Seat, size: number, active: boolean): Sprite =>
  sprite(`pawn ${seat} ${active}`, size, size, (pen) => {
    const middle = size / 2;
    disc(pen, ink, middle, middle, middle);
    disc(pen, white, middle, middle, middle - (active ? 6 : 3));
    stamp(pen, markIcon(seatMark(seat), Math.round(size * 0.56)), middle, middle);
  });

export const star = (size: number): Sprite =>
  sprite("star", size, size, (pen) => {
    const middle = size / 2;
    disc(pen, glow, middle, middle, middle);
    disc(pen, night, middle, middle, middle - 5);
    stamp(pen, icon("star", Math.round(size * 0.76), gold, white), middle, middle - size * 0.02);
  });

export const coin = (size: number): Sprite =>
  sprite("coin", size, size, (pen) => {
    const middle = size / 2;
    const edge = mix(gold, ink, 0.35);
    disc(pen, edge, middle, middle, middle);
    disc(pen, gold, middle, middle, middle * 0.84);
    fillBox(pen, edge, size * 0.43, size * 0.27, size * 0.14, size * 0.46, size * 0.07);
  });

/** Each face's pips, as cells of a 3 by 3 grid. A die that is yet to be rolled has none. */
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];

export const die = (face: number): Sprite =>
  sprite(`die ${face}`, 108, 108, (pen) => {
    fillBox(pen, ink, 0, 0, 108, 108, 24);
    fillBox(pen, paper, 5, 5, 98, 96, 19);
    if (face === 0) drawText(pen, "?", 70, COLOURS.stone, 54, 53);
    for (const cell of [...(PIPS[face] as string)].map(Number)) {
      disc(pen, ink, 27 + 27 * (cell % 3), 26 + 27 * Math.floor(cell / 3), 10);
    }
  });

/** A sign that closes the way that a switch does not point to. */
export const noEntry = sprite("no entry", 40, 40, (pen) => {
  disc(pen, white, 20, 20, 20);
  disc(pen, ink, 20, 20, 17);
  stroke(pen, white, 6, "M13 13 27 27M27 13 13 27");
});

/** An outline that fits round a tile. */
export const halo = (colour: string, junction: boolean): Sprite =>
  sprite(`halo ${colour} ${junction}`, 80, 80, (pen) => {
    pen.strokeStyle = colour;
    pen.lineWidth = 9;
    pen.beginPath();
    pen.roundRect(5, 5, 70, 70, junction ? 14 : 35);
    pen.stroke();
  });
