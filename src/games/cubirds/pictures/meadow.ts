import { COLOURS, fillBox, mix, type Pen, type Sprite, sprite } from "../../../kit/pictures.ts";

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

function drawTuft(pen: Pen, x: number, y: number, flowering: boolean): void {
  [6, 12, 8].forEach((length, blade) => {
    fillBox(pen, "#96cd85", x + blade * 6, y - length, 4, length);
  });
  if (!flowering) return;
  fillBox(pen, COLOURS.paper, x + 2, y - 20, 12, 4);
  fillBox(pen, COLOURS.paper, x + 6, y - 24, 4, 12);
  fillBox(pen, COLOURS.gold, x + 6, y - 20, 4, 4);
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
    for (let tuft = 0; tuft < 14; tuft++) {
      drawTuft(pen, 84 + tuft * 63, height - 34 - ((tuft * 37) % 110), tuft % 3 === 0);
    }
  });

export const sun = sprite("sun", 72, 72, (pen) => {
  fillBox(pen, COLOURS.glow, 0, 12, 72, 48, 4);
  fillBox(pen, COLOURS.glow, 12, 0, 48, 72, 4);
  fillBox(pen, mix(COLOURS.glow, COLOURS.gold, 0.6), 14, 14, 44, 44, 4);
});
