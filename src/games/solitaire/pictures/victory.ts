import { COLOURS, centred, icon, mix, type Sprite, type Stamp, sprite } from "../../../kit/pictures.ts";
import { cardOf } from "../cards.ts";
import { CARD, FELT, face } from "./cards.ts";

/** Rank and suit, from left to right. */
const FAN = [cardOf(10, 0), cardOf(11, 2), cardOf(12, 1), cardOf(0, 3)];
const STARS = [
  [0.09, 0.16, 64],
  [0.24, 0.07, 40],
  [0.25, 0.3, 84],
  [0.76, 0.26, 72],
  [0.9, 0.1, 52],
  [0.92, 0.4, 40],
  [0.4, 0.92, 44],
  [0.62, 0.91, 56],
] as const;

const rays = (width: number, height: number): Sprite =>
  sprite("rays", width, height, (pen) => {
    pen.fillStyle = mix(FELT, COLOURS.white, 0.1);
    for (let ray = 0; ray < 24; ray += 2) {
      pen.beginPath();
      pen.moveTo(width / 2, height / 2);
      pen.ellipse(width / 2, height / 2, width / 2, height / 2, 0, (ray * Math.PI) / 12, ((ray + 1) * Math.PI) / 12);
      pen.fill();
    }
  });

const fan = sprite("royal fan", 900, 380, (pen) => {
  for (const [index, card] of FAN.entries()) {
    pen.save();
    pen.translate(450, 910);
    pen.rotate((index - 1.5) * 0.235);
    pen.scale(1.7, 1.7);
    pen.translate(-CARD.width / 2, -530);
    face(card).draw(pen);
    pen.restore();
  }
});

/** What takes the place of the cleared columns, from `top` to `bottom`. */
export function victoryStamps(width: number, top: number, bottom: number): Stamp[] {
  const height = bottom - top;
  const place = (art: Sprite, x: number, y: number): Stamp => centred(art, x * width, top + y * height);
  return [
    place(rays(width - 16, height), 0.5, 0.5),
    ...STARS.map(([x, y, size]) => place(icon("star", size, COLOURS.gold), x, y)),
    place(icon("crown", 230, COLOURS.gold, mix(COLOURS.gold, COLOURS.ink, 0.35)), 0.5, 0.2),
    place(fan, 0.5, 0.7),
  ];
}
