import {
  at,
  badge,
  COLOURS,
  centred,
  fillBox,
  mix,
  numeral,
  type Pen,
  plate,
  type Sprite,
  type Stamp,
  sprite,
} from "../../../kit/pictures.ts";
import type { Group } from "../species.ts";
import { bird } from "./birds.ts";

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
