import { Path2D } from "@napi-rs/canvas";
import { COLOURS, mix } from "./colours.ts";
import { type Pen, type Sprite, sprite } from "./scene.ts";

export function fillBox(
  pen: Pen,
  colour: string,
  x: number,
  y: number,
  width: number,
  height: number,
  radius = 0,
): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  pen.fill();
}

export interface PlateStyle {
  fill: string;
  radius: number;
  rim?: { colour: string; width: number };
}

/** Draws a rounded rectangle, with its rim on the inside. */
export function drawPlate(pen: Pen, width: number, height: number, { fill, radius, rim }: PlateStyle): void {
  const inset = rim?.width ?? 0;
  if (rim) fillBox(pen, rim.colour, 0, 0, width, height, radius);
  fillBox(pen, fill, inset, inset, width - 2 * inset, height - 2 * inset, Math.max(0, radius - inset));
}

export const plateName = ({ fill, radius, rim }: PlateStyle): string =>
  `plate ${fill} ${radius} ${rim?.colour} ${rim?.width}`;

export const plate = (width: number, height: number, style: PlateStyle): Sprite =>
  sprite(plateName(style), width, height, (pen) => drawPlate(pen, width, height, style));

/** SVG paths in a box of 100 by 100, with a margin of 6 for the outline. */
const ICONS = {
  circle: "M8 50a42 42 0 1 0 84 0a42 42 0 1 0-84 0Z",
  square: "M22 11h56q11 0 11 11v56q0 11-11 11H22q-11 0-11-11V22q0-11 11-11Z",
  diamond: "M50 6 94 50 50 94 6 50Z",
  heart: "M50 91C22 70 7 54 7 35 7 9 41 4 50 28 59 4 93 9 93 35 93 54 78 70 50 91Z",
  clover: "M50 24A19.5 19.5 0 1 1 76 50A19.5 19.5 0 1 1 50 76A19.5 19.5 0 1 1 24 50A19.5 19.5 0 1 1 50 24Z",
  pointerLeft: "M80 10 12 50 80 90Z",
  arrow: "M7 37H52V14L93 50 52 86V63H7Z",
  arrowDown: "M37 7V52H14L50 93 86 52H63V7Z",
  crown: "M15 84 7 26 32 48 50 14 68 48 93 26 85 84Z",
  star: "M50 7 63 35 93 39 71 60 77 90 50 75 23 90 29 60 7 39 37 35Z",
} as const;

export type IconName = keyof typeof ICONS;

export const icon = (name: IconName, size: number, fill: string, outline = fill): Sprite =>
  sprite(`icon ${name} ${fill} ${outline}`, size, size, (pen) => {
    const path = new Path2D(ICONS[name]);
    pen.scale(size / 100, size / 100);
    pen.lineJoin = "round";
    pen.lineWidth = 12;
    pen.strokeStyle = outline;
    pen.stroke(path);
    pen.fillStyle = fill;
    pen.fill(path);
  });

/** A seat's mark, such as one of `SEAT_MARKS`. */
export const markIcon = (mark: { shape: IconName; colour: string }, size: number): Sprite =>
  icon(mark.shape, size, mark.colour, mix(mark.colour, COLOURS.ink, 0.5));
