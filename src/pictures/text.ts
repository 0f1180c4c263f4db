import { createRequire } from "node:module";
import { GlobalFonts } from "@napi-rs/canvas";
import { COLOURS } from "./colours.ts";
import { type Pen, type Sprite, sprite } from "./scene.ts";
import { drawPlate, type PlateStyle, plateName } from "./shapes.ts";

const FAMILY = "Roost Nunito";
/** Of the font size. All of Nunito's digits are equally wide. */
const DIGIT = { width: 0.6, height: 0.71 };

GlobalFonts.registerFromPath(
  createRequire(import.meta.url).resolve("@fontsource/nunito/files/nunito-latin-900-normal.woff2"),
  FAMILY,
);

/** Writes with the middle of the digits or capitals at x, y. The font has Latin letters only. */
export function drawText(pen: Pen, text: string, size: number, colour: string, x: number, y: number): void {
  pen.font = `${size}px "${FAMILY}"`;
  pen.textAlign = "center";
  pen.fillStyle = colour;
  pen.fillText(text, x, Math.round(y + (size * DIGIT.height) / 2));
}

const widthOf = (digits: string, size: number): number => Math.ceil(digits.length * size * DIGIT.width);

/** Digits, and signs no wider than a digit, such as + × and /. */
export function numeral(value: number | string, size: number, colour: string = COLOURS.ink): Sprite {
  const text = String(value);
  const width = widthOf(text, size) + 4;
  return sprite(`numeral ${text} ${colour}`, width, size, (pen) =>
    drawText(pen, text, size, colour, width / 2, size / 2),
  );
}

/** A numeral on a pill, which stays readable on any background. */
export function badge(
  value: number | string,
  height: number,
  fill: string = COLOURS.ink,
  colour: string = COLOURS.white,
): Sprite {
  const text = String(value);
  const size = Math.round(height * 0.84);
  const width = widthOf(text, size) + Math.round(height / 2);
  const style: PlateStyle = { fill, radius: height / 2, rim: { colour, width: 2 } };
  return sprite(`badge ${text} ${plateName(style)}`, width, height, (pen) => {
    drawPlate(pen, width, height, style);
    drawText(pen, text, size, colour, width / 2, height / 2);
  });
}
