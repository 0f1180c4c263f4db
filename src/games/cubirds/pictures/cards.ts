import {
  at,
  badge,
  COLOURS,
  centred,
  drawText,
  fillBox,
  icon,
  markIcon,
  mix,
  numeral,
  plate,
  type Sprite,
  type Stamp,
  seatMark,
  sprite,
} from "../../../kit/art.ts";
import type { Seat } from "../../../kit/rules.ts";
import { SPECIES_TO_WIN, TRIO } from "../rules/play.ts";
import { BIRDS, type Group } from "../species.ts";
import type { PlayerView, RuleSet } from "../types.ts";
import { bird, WIDTH } from "./parts.ts";

// What lies below the fences: the seats' collections, and a hand.

const { ink, paper, sand, stone, white, gold, glow, teal } = COLOURS;
const HOLLOW = mix(sand, stone, 0.45);
export const GAP = 4;

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

const face = (width: number, height: number, lit: boolean): Sprite =>
  plate(width, height, lit ? { fill: glow, radius: 8, rim: { colour: gold, width: 3 } } : { fill: paper, radius: 8 });

/** A row of squares, of which the first are filled. */
export const pips = (filled: number, all: number, size: number, height = size): Sprite =>
  sprite(`pips ${filled} ${all}`, all * (size + 2) - 2, height, (pen) => {
    for (let pip = 0; pip < all; pip++) fillBox(pen, pip < filled ? teal : HOLLOW, pip * (size + 2), 0, size, height);
  });

/** The back of a hand, with its size. */
export const handBack = (size: number): Sprite =>
  sprite(`back ${size}`, 40, 38, (pen) => {
    const inset = size < 10 ? 4 : 0;
    fillBox(pen, mix(teal, paper, 0.5), inset + 4, 0, 36 - 2 * inset, 34, 3);
    fillBox(pen, teal, inset, 3, 37 - 2 * inset, 35, 3);
    drawText(pen, String(size), size < 10 ? 34 : 29, white, 18.5, 20);
  });

/** A place for each of the seven species that win. Under each bird is its way to a trio. */
function collectionStamps(collection: Group[], rules: RuleSet, { x, y, width, height }: Box): Stamp[] {
  const size = height - 10;
  const missing = SPECIES_TO_WIN - collection.length;
  const pitch = Math.min(Math.max(size + 2, width / SPECIES_TO_WIN), (width - missing * 14) / collection.length);
  const rest = (width - pitch * collection.length) / missing;
  const spot = rest > 44 ? 26 : rest > 24 ? 18 : 10;
  const stamps: Stamp[] = [];
  const empty = sprite("place", spot, spot, (pen) => fillBox(pen, sand, 0, 0, spot, spot));
  for (let place = 0; place < missing; place++) {
    stamps.push(centred(empty, x + width - (place + 0.5) * rest, y + height / 2));
  }
  const counted = (count: number): Sprite | false =>
    count > (rules === "standard" ? TRIO : 1) && badge(count, 24, teal);
  collection.forEach(({ species, count }, place) => {
    const middle = x + (place + 0.5) * pitch;
    const label = counted(count) || (rules === "standard" && pips(count, TRIO, size > 44 ? 12 : 8, 5));
    stamps.push(centred(bird(species, size), middle, y + 2 + size / 2));
    if (label) stamps.push(at(label, middle - label.width / 2, y + height - 3 - label.height));
  });
  return stamps;
}

/** The reader's `own` seat leaves out the size of the hand. */
export type Standing = "plain" | "lit" | "own" | "crowned";

export interface ShownSeat extends Pick<PlayerView, "collection" | "handSize"> {
  standing: Standing;
}

/** A seat on one line: its mark, the size of its hand and its collection. */
export function seatStamps(player: ShownSeat, seat: Seat, rules: RuleSet, box: Box): Stamp[] {
  const { standing } = player;
  const { x, y, width, height } = box;
  const mark = width > WIDTH / 2 ? 40 : 26;
  const sign = standing === "crowned" ? icon("crown", 38, gold, ink) : standing !== "own" && handBack(player.handSize);
  const margin = mark > 26 ? 26 : 8;
  const left = mark + margin + (sign ? 40 : 0);
  const line = y + height / 2;
  return [
    at(face(width, height, standing !== "plain"), x, y),
    centred(markIcon(seatMark(seat), mark), x + (mark + margin) / 2 + 2, line),
    ...(sign ? [centred(sign, x + left - 20, line)] : []),
    ...collectionStamps(player.collection, rules, { x: x + left + 2, y, width: width - left - 8, height }),
  ];
}

/** Its top row of squares fills towards a flock, and the second towards a big one. */
function cardStamps({ species, count }: Group, rules: RuleSet, { x, y, width, height }: Box): Stamp[] {
  const { smallFlock, bigFlock } = BIRDS[species];
  const ready = count >= smallFlock;
  const roomy = width > 90;
  const [size, pip] = roomy ? [62, 12] : [46, 9];
  const middle = x + width / 2;
  const floor = y + height - 28;
  const more = bigFlock - smallFlock;
  return [
    at(face(width, height, ready), x, y),
    at(bird(species, size), x + width - size - (roomy ? 8 : 4), floor - size),
    at(numeral(count, roomy && count < 10 ? 36 : 28), x + 2, y + 2),
    ...(ready ? [at(icon("star", 22, gold, ink), roomy ? x + 5 : x + width - 25, roomy ? y + 40 : y + 3)] : []),
    centred(pips(Math.min(count, smallFlock), smallFlock, pip, 9), middle, floor + 7),
    ...(rules === "standard"
      ? [centred(pips(Math.max(0, Math.min(count - smallFlock, more)), more, pip, 9), middle, floor + 18)]
      : []),
  ];
}

export function handStamps(hand: Group[], rules: RuleSet, y: number, height: number): Stamp[] {
  const width = hand.length > 6 ? 70 : hand.length > 5 ? 95 : 104;
  const left = (WIDTH - hand.length * (width + GAP) + GAP) / 2;
  return hand.flatMap((group, index) =>
    cardStamps(group, rules, { x: left + index * (width + GAP), y, width, height }),
  );
}
