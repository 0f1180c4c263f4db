import {
  at,
  badge,
  COLOURS,
  centred,
  drawBlocks,
  fillBox,
  mix,
  numeral,
  type Pen,
  plate,
  type Sprite,
  type Stamp,
  sprite,
} from "../../../kit/pictures.ts";
import type { Group, Species } from "../species.ts";
import { MODELS } from "./models.ts";

export const bird = (species: Species, size: number): Sprite =>
  sprite(species, size, size, (pen) =>
    drawBlocks(pen, MODELS[species], size, size, [{ colour: COLOURS.ink, width: 1 + size / 80 }]),
  );

/** The white rim shows a dark bird on a dark theme, and the ink a pale one on a light theme. */
export const sticker = (species: Species): Sprite =>
  sprite(`sticker ${species}`, 128, 128, (pen) =>
    drawBlocks(pen, MODELS[species], 128, 128, [
      { colour: COLOURS.white, width: 5.5 },
      { colour: COLOURS.ink, width: 2.5 },
    ]),
  );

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

const WOOD = "#c98d52";
const RAIL = 16;
const SIGN = 56;
/** Of a bird's size: how far apart birds of one species perch, and how far one peeps out from behind a stack. */
const PITCH = 0.76;
const PEEP = 0.13;

function drawTimber(pen: Pen, x: number, y: number, width: number, height: number): void {
  fillBox(pen, mix(WOOD, COLOURS.ink, 0.55), x, y, width, height, 4);
  fillBox(pen, WOOD, x + 2, y + 2, width - 4, height - 4, 2);
  fillBox(pen, mix(WOOD, COLOURS.glow, 0.55), x + 2, y + 2, width - 4, 5, 2);
}

const timber = (width: number): Sprite =>
  sprite("fence", width, 50, (pen) => {
    drawTimber(pen, 0, 22, width, RAIL + 2);
    drawTimber(pen, SIGN / 2 - 10, 0, 20, 50);
    drawTimber(pen, width - 26, 0, 20, 50);
  });

/** An empty fence on whose rail birds stand at the height `y`. */
export const rail = (x: number, y: number, width: number): Stamp => at(timber(width), x, y - 30);

interface Perch extends Group {
  stacked: boolean;
}

const widthOf = ({ count, stacked }: Perch, size: number): number =>
  size * (1 + (stacked ? PEEP : (count - 1) * PITCH));

const totalWidth = (perches: Perch[], size: number): number =>
  perches.reduce((sum, perch) => sum + widthOf(perch, size), 0);

/** Stacks the longest groups, and then shrinks the birds, until all fit. */
function arrange(groups: Group[], room: number, largest: number): { perches: Perch[]; size: number } {
  const perches = groups.map((group) => ({ ...group, stacked: false }));
  for (const perch of perches.toSorted((a, b) => b.count - a.count)) {
    perch.stacked = perch.count > 1 && totalWidth(perches, largest) > room;
  }
  let size = largest;
  while (totalWidth(perches, size) > room) size -= 8;
  return { perches, size };
}

function perchStamps(perch: Perch, x: number, y: number, size: number): Stamp[] {
  const one = bird(perch.species, size);
  if (!perch.stacked) return Array.from({ length: perch.count }, (_, i) => at(one, x + i * size * PITCH, y - size));
  return [
    at(one, x, y - size),
    at(one, x + size * PEEP, y - size),
    centred(badge(`×${perch.count}`, 36), x + size * 0.58, y - 1),
  ];
}

/** Birds standing at the height `y`, in the middle of the `room` to the right of `x`. */
export function perchedBirds(groups: Group[], x: number, y: number, room: number, largest: number): Stamp[] {
  const { perches, size } = arrange(groups, room, largest);
  const spare = room - totalWidth(perches, size);
  const gap = Math.min(18, spare / perches.length);
  let left = x + (spare - gap * (perches.length - 1)) / 2;
  return perches.flatMap((perch) => {
    const stamps = perchStamps(perch, left, y, size);
    left += widthOf(perch, size) + gap;
    return stamps;
  });
}

const sign = plate(SIGN, SIGN, {
  fill: COLOURS.paper,
  radius: 12,
  rim: { colour: mix(WOOD, COLOURS.ink, 0.55), width: 4 },
});

/** The height of the meadow that holds four fences, each `pitch` below the last. */
export const meadowHeight = (pitch: number): number => 4 * pitch + 16;

/** The numbered fences, from the picture's top left corner. */
export function fenceStamps(fences: Group[][], width: number, pitch: number): Stamp[] {
  const x = 12;
  return fences.flatMap((groups, index) => {
    const y = (index + 1) * pitch - 8;
    return [
      rail(x, y, width),
      centred(sign, x + SIGN / 2, y - 36),
      centred(numeral(index + 1, 46), x + SIGN / 2, y - 36),
      ...perchedBirds(groups, x + SIGN + 4, y, width - SIGN - 32, pitch - 14),
    ];
  });
}
