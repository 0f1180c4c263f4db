import { COLOURS, drawPlate, drawText, fillBox, mix, type Pen, type Sprite, sprite } from "../../../kit/pictures.ts";
import { type Card, rankName, rankOf } from "../cards.ts";
import { drawCourtBird, drawSuit, fillPath, inkOf, inSquare } from "./suits.ts";

export const CARD = { width: 126, height: 156 };
export const FELT = "#1d6b4c";
export const DARK_FELT = mix(FELT, COLOURS.ink, 0.35);
export const CHALK = mix(FELT, COLOURS.white, 0.72);
const BACK = "#3465b8";
const JACK = 10;
const RADIUS = 12;

const cardSprite = (name: string, draw: (pen: Pen) => void): Sprite => sprite(name, CARD.width, CARD.height, draw);

function drawBlank(pen: Pen, fill: string): void {
  drawPlate(pen, CARD.width, CARD.height, { fill, radius: RADIUS, rim: { colour: COLOURS.night, width: 2 } });
}

/**
 * The rank and suit fit in the top 42 pixels, which is all that shows in the longest column. A card that is `fanned`
 * shows only its left half.
 */
export const face = (card: Card, { lit = false, fanned = false } = {}): Sprite =>
  cardSprite(`face ${card} ${lit} ${fanned}`, (pen) => {
    drawBlank(pen, lit ? mix(COLOURS.gold, COLOURS.glow, 0.45) : COLOURS.paper);
    drawText(pen, rankName(card), 47, inkOf(card), rankName(card).length > 1 ? 35 : 29, 22);
    if (fanned) return drawSuit(pen, card, 33, 76, 46);
    drawSuit(pen, card, 97, 23, 36);
    if (rankOf(card) >= JACK) drawCourtBird(pen, card, rankOf(card) - JACK, 64, 103, 88);
    else drawSuit(pen, card, 63, 103, rankOf(card) === 0 ? 84 : 70);
  });

export const back = cardSprite("back", (pen) => {
  drawBlank(pen, COLOURS.paper);
  fillBox(pen, BACK, 5, 5, CARD.width - 10, CARD.height - 10, RADIUS - 4);
  for (let row = 0; row < 5; row++) {
    for (let column = 0; column < 4; column++) {
      inSquare(pen, 24 + column * 26, 26 + row * 26, 22, () =>
        fillPath(pen, mix(BACK, COLOURS.white, (row + column) % 2 ? 0.2 : 0.4), "M50 0 100 50 50 100 0 50Z"),
      );
    }
  }
});

const RECYCLE = "M50 10A40 40 0 1 0 90 50H76A26 26 0 1 1 50 24V36L76 17 50-2Z";

/** The place of an empty pile, marked with what goes there. */
export const slot = (mark: "A" | "K" | "recycle" | "", lit = false): Sprite =>
  cardSprite(`slot ${mark} ${lit}`, (pen) => {
    const colour = lit ? COLOURS.gold : mix(FELT, COLOURS.white, 0.28);
    drawPlate(pen, CARD.width, CARD.height, { fill: DARK_FELT, radius: RADIUS, rim: { colour, width: lit ? 8 : 3 } });
    if (mark === "recycle") inSquare(pen, CARD.width / 2, CARD.height / 2, 84, () => fillPath(pen, CHALK, RECYCLE));
    else drawText(pen, mark, 72, colour, CARD.width / 2, CARD.height / 2);
  });
