import { Path2D } from "@napi-rs/canvas";
import { COLOURS, mix, type Pen } from "../../../kit/pictures.ts";
import { type Card, isRed, SUITS, suitOf } from "../cards.ts";

const disc = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 1 ${2 * r} 0a${r} ${r} 0 1 1 ${-2 * r} 0Z`;
const STEM = "M50 44C53 78 58 90 70 100H30C42 90 47 78 50 44Z";

/** SVG paths in a box of 100 by 100. The club's lobes stand well apart, so that it is no spade when it is tiny. */
const SHAPES: Record<(typeof SUITS)[number], string[]> = {
  clubs: [disc(50, 22, 22), disc(22, 60, 22), disc(78, 60, 22), "M45 30H55V54H70V65H30V54H45Z", STEM],
  spades: ["M50 0C66 26 95 38 95 61 95 85 62 89 50 68 38 89 5 85 5 61 5 38 34 26 50 0Z", STEM],
  diamonds: ["M50 0Q68 28 91 50 68 72 50 100 32 72 9 50 32 28 50 0Z"],
  hearts: ["M50 98C30 74 1 58 1 31 1 2 40-5 50 26 60-5 99 2 99 31 99 58 70 74 50 98Z"],
};

export const inkOf = (card: Card): string => (isRed(card) ? "#d5232f" : COLOURS.ink);

export function fillPath(pen: Pen, colour: string, path: string): void {
  pen.fillStyle = colour;
  pen.fill(new Path2D(path));
}

/** Runs `draw` in a box of 100 by 100, fitted to a square with its middle at x, y. */
export function inSquare(pen: Pen, x: number, y: number, size: number, draw: () => void): void {
  pen.save();
  pen.translate(x - size / 2, y - size / 2);
  pen.scale(size / 100, size / 100);
  draw();
  pen.restore();
}

export function drawSuit(pen: Pen, card: Card, x: number, y: number, size: number): void {
  inSquare(pen, x, y, size, () => {
    for (const path of SHAPES[SUITS[suitOf(card)] ?? "clubs"]) fillPath(pen, inkOf(card), path);
  });
}

const HEADWEAR = [
  { colour: COLOURS.teal, path: "M30 38C28 18 62 12 70 32L84 37ZM38 26C26 22 18 12 18 1 32 3 42 12 44 24Z" },
  {
    colour: COLOURS.gold,
    path: `M33 36 30 20 42 25 51 13 60 25 72 20 69 36Z${disc(30, 17, 4)}${disc(51, 9, 5)}${disc(72, 17, 4)}`,
  },
  { colour: COLOURS.gold, path: "M29 37 23 6 39 19 51 0 63 19 79 6 73 37Z" },
];

/** The jack, queen and king are birds in a feathered cap, a tiara and a crown. */
export function drawCourtBird(pen: Pen, card: Card, court: number, x: number, y: number, size: number): void {
  inSquare(pen, x, y, size, () => {
    fillPath(pen, COLOURS.gold, "M74 46 95 54 74 62Z");
    fillPath(pen, inkOf(card), "M26 55A25 25 0 0 1 76 55C90 80 74 100 50 100 26 100 10 88 2 62 14 70 25 68 26 55Z");
    fillPath(pen, mix(inkOf(card), COLOURS.paper, 0.3), "M20 74Q38 78 52 70 64 76 58 86 40 98 20 74Z");
    fillPath(pen, COLOURS.paper, disc(61, 50, 7.5));
    fillPath(pen, COLOURS.ink, disc(63, 50, 3.8));
    const { colour, path } = HEADWEAR[court] ?? { colour: COLOURS.gold, path: "" };
    fillPath(pen, colour, path);
  });
}
