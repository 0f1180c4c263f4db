import { COLOURS, drawBlocks, fillBox, type Pen, type Sprite, sprite } from "../../../kit/pictures.ts";

function drawBack(pen: Pen, x: number, y: number, width: number, height: number, rim: number): void {
  fillBox(pen, COLOURS.ink, x, y, width, height, rim * 4);
  fillBox(pen, COLOURS.paper, x + rim, y + rim, width - 2 * rim, height - 2 * rim, rim * 3);
  fillBox(pen, COLOURS.teal, x + 2 * rim, y + 2 * rim, width - 4 * rim, height - 4 * rim, rim * 2);
}

/** A pile of cards, face down. */
export const deck = sprite("deck", 76, 108, (pen) => {
  for (const y of [12, 6, 0]) drawBack(pen, 0, y, 76, 96, 3);
  pen.translate(18, 22);
  drawBlocks(pen, [{ colour: COLOURS.gold, x: [0, 1], y: [0, 1], z: [0, 1] }], 40, 42, [
    { colour: COLOURS.ink, width: 2 },
  ]);
});

/** A fan of cards, which stands for a hand. */
export const fan = (height: number): Sprite =>
  sprite("fan", Math.round(height * 1.3), height, (pen) => {
    pen.scale(height / 40, height / 40);
    pen.translate(26, 52);
    pen.rotate(-0.7);
    for (let card = 0; card < 3; card++) {
      pen.rotate(0.35);
      drawBack(pen, -10, -50, 20, 32, 1.6);
    }
  });
