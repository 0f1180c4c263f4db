import {
  at,
  badge,
  COLOURS,
  centred,
  drawText,
  fillBox,
  mix,
  type Pen,
  type Sprite,
  type Stamp,
  sprite,
} from "../../../kit/art.ts";
import type { Group } from "../species.ts";
import { FENCES } from "../types.ts";
import { bird, WIDTH } from "./parts.ts";

const { ink, paper, white, gold, glow } = COLOURS;
const SKY = "#bfe6f7";
const CLOUD = mix(SKY, white, 0.75);
const HILLS = ["#d6f0e4", "#c5e8bc", "#b0dd9c"];
/** How high each stretch of a hill stands, in steps. */
const RIDGE = [1, 2, 3, 3, 2, 1, 1, 0, 0, 1, 2, 2, 1, 0, 0, 0, 1, 1, 2, 3, 2, 2, 1, 0];

function drawSky(pen: Pen): void {
  fillBox(pen, glow, 536, 10, 40, 26);
  fillBox(pen, glow, 543, 3, 26, 40);
  fillBox(pen, mix(glow, gold, 0.6), 544, 11, 24, 24);
  for (const [x, y] of [
    [64, 12],
    [222, 5],
    [396, 16],
  ] as const) {
    fillBox(pen, CLOUD, x, y + 10, 68, 12);
    fillBox(pen, CLOUD, x + 15, y, 32, 10);
  }
}

function drawTuft(pen: Pen, x: number, y: number, flowering: boolean): void {
  [4, 8, 6].forEach((length, blade) => {
    fillBox(pen, "#96cd85", x + blade * 4, y - length, 3, length);
  });
  if (!flowering) return;
  fillBox(pen, paper, x + 1, y - 14, 9, 3);
  fillBox(pen, paper, x + 4, y - 17, 3, 9);
  fillBox(pen, gold, x + 4, y - 14, 3, 3);
}

/** Sky and stepped hills, pale so that every bird stands out. Edges on whole pixels cost almost no bytes. */
export const meadow = (height: number): Sprite =>
  sprite("meadow", WIDTH, height, (pen) => {
    fillBox(pen, SKY, 0, 0, WIDTH, height);
    drawSky(pen);
    const stretch = WIDTH / RIDGE.length;
    HILLS.forEach((colour, hill) => {
      const foot = Math.round((height * (hill + 1.6)) / 4);
      RIDGE.forEach((steps, index) => {
        const top = foot - steps * 6;
        fillBox(pen, colour, ((index + hill * 9) % RIDGE.length) * stretch, top, stretch, height - top);
      });
    });
    for (let tuft = 0; tuft < 9; tuft++) drawTuft(pen, 62 + tuft * 59, height - 16 - ((tuft * 7) % 18), tuft % 3 === 0);
  });

const WOOD = "#c98d52";
const BARK = mix(WOOD, ink, 0.55);
const SIGN = 38;
/** From a bird's feet to the bottom of its fence. */
const FOOT = 7;
/** Of a bird's size: how far apart birds of one species perch, and how far one peeps out from behind a stack. */
const PITCH = 0.76;
const PEEP = 0.13;

function drawTimber(pen: Pen, x: number, y: number, width: number, height: number): void {
  fillBox(pen, BARK, x, y, width, height);
  fillBox(pen, WOOD, x + 1, y + 1, width - 2, height - 2);
  fillBox(pen, mix(WOOD, glow, 0.55), x + 1, y + 1, width - 2, 3);
}

export const timber = (width: number): Sprite =>
  sprite("fence", width, 26, (pen) => {
    drawTimber(pen, 0, 14, width, 11);
    drawTimber(pen, SIGN / 2 - 6, 0, 12, 26);
    drawTimber(pen, width - 16, 0, 12, 26);
  });

/** An empty fence on whose rail birds stand at the height `y`. */
export const rail = (x: number, y: number, width: number): Stamp => at(timber(width), x, y + FOOT - 26);

const sign = (number: number): Sprite =>
  sprite(`sign ${number}`, SIGN, SIGN, (pen) => {
    fillBox(pen, BARK, 0, 2, SIGN, SIGN - 4);
    fillBox(pen, BARK, 2, 0, SIGN - 4, SIGN);
    fillBox(pen, paper, 2, 2, SIGN - 4, SIGN - 4);
    drawText(pen, String(number), 36, ink, SIGN / 2, SIGN / 2);
  });

const SIGNS = Array.from({ length: FENCES }, (_, fence) => sign(fence + 1));

interface Perch extends Group {
  stacked: boolean;
}

const widthOf = ({ count, stacked }: Perch, size: number): number =>
  size * (1 + (stacked ? PEEP : (count - 1) * PITCH));

const totalWidth = (perches: Perch[], size: number): number =>
  perches.reduce((sum, perch) => sum + widthOf(perch, size), 0);

/** Stacks the longest groups, and then shrinks the birds, until all fit. */
function arrange(groups: Group[], room: number, largest: number): { perches: Perch[]; size: number } {
  const perches = groups.map(({ species, count }) => ({ species, count, stacked: false }));
  for (const perch of perches.toSorted((a, b) => b.count - a.count)) {
    perch.stacked = perch.count > 1 && totalWidth(perches, largest) > room;
  }
  let size = largest;
  while (totalWidth(perches, size) > room) size -= 8;
  return { perches, size };
}

/** Birds standing at the height `y`, spread over the `room` to the right of `x`. */
export function perchedBirds(groups: Group[], x: number, y: number, room: number, largest: number): Stamp[] {
  const { perches, size } = arrange(groups, room, largest);
  const gap = (room - totalWidth(perches, size)) / perches.length;
  let left = x + gap / 2;
  const stamps: Stamp[] = [];
  for (const perch of perches) {
    const { species, count, stacked } = perch;
    const step = stacked ? size * PEEP : Math.floor(size * PITCH);
    for (let i = 0; i < (stacked ? 2 : count); i++) stamps.push(at(bird(species, size), left + i * step, y - size));
    if (stacked) stamps.push(centred(badge(count, 32), left + size * 0.58, y + FOOT - 16));
    left += widthOf(perch, size) + gap;
  }
  return stamps;
}

/** The numbered fences at the top of a picture. Each keeps within its own `pitch` rows. */
export function fenceStamps(fences: Group[][], pitch: number): Stamp[] {
  const x = 6;
  const stamps = [at(meadow(fences.length * pitch), 0, 0)];
  fences.forEach((groups, index) => {
    const y = (index + 1) * pitch - FOOT;
    stamps.push(
      rail(x, y, WIDTH - 2 * x),
      at(SIGNS[index] as Sprite, x, y - SIGN - 8),
      ...perchedBirds(groups, x + SIGN + 2, y, WIDTH - SIGN - 28, pitch - FOOT - 1),
    );
  });
  return stamps;
}
