import { COLOURS, mix } from "../../../pictures/colours.ts";
import { type Pen, type Sprite, sprite } from "../../../pictures/scene.ts";
import { fillBox } from "../../../pictures/shapes.ts";

export const WIDTH = 960;

const SKY = "#bfe6f7";
const HILLS = ["#d6f0e4", "#c5e8bc", "#b0dd9c"];
/** How high each stretch of a hill stands, in steps. */
const RIDGE = [1, 2, 3, 3, 2, 1, 1, 0, 0, 1, 2, 2, 1, 0, 0, 0, 1, 1, 2, 3, 2, 2, 1, 0];

function drawCloud(pen: Pen, x: number, y: number): void {
  const colour = mix(SKY, COLOURS.white, 0.75);
  fillBox(pen, colour, x, y + 16, 110, 20, 4);
  fillBox(pen, colour, x + 24, y, 52, 24, 4);
}

/** Sky and stepped hills, pale so that every bird stands out. */
export const meadow = (height: number): Sprite =>
  sprite("meadow", WIDTH, height, (pen) => {
    fillBox(pen, SKY, 0, 0, WIDTH, height);
    drawCloud(pen, 96, 14);
    drawCloud(pen, 440, 6);
    drawCloud(pen, 700, 24);
    const stretch = WIDTH / RIDGE.length;
    HILLS.forEach((colour, hill) => {
      const foot = Math.round((height * (hill + 1.55)) / 4);
      RIDGE.forEach((steps, index) => {
        const top = foot - steps * 9;
        fillBox(pen, colour, ((index + hill * 9) % RIDGE.length) * stretch, top, stretch, height - top);
      });
    });
  });
