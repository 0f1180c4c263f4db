import {
  at,
  badge,
  COLOURS,
  centred,
  fillBox,
  icon,
  markIcon,
  numeral,
  plate,
  type Sprite,
  type Stamp,
  sprite,
} from "../../../kit/pictures.ts";
import type { Seat } from "../../game.ts";
import { seatMark } from "../../seat-marks.ts";
import { SPECIES_TO_WIN, TRIO } from "../rules/victory.ts";
import type { Group } from "../species.ts";
import type { PlayerView, PublicView } from "../types.ts";
import { bird } from "./birds.ts";
import { fan } from "./cards.ts";

const { ink, paper, sand, stone, gold, glow, teal } = COLOURS;

export const SEAT_WIDTH = 468;

/** Two rows of three squares, filled by the two largest groups of a collection. */
function trios(collection: Group[]): Sprite {
  const counts = collection.map(({ count }) => Math.min(count, TRIO)).sort((a, b) => b - a);
  const best = [counts[0] ?? 0, counts[1] ?? 0];
  return sprite(`trios ${best}`, 146, 24, (pen) => {
    best.forEach((count, trio) => {
      for (let place = 0; place < TRIO; place++) {
        const x = trio * 80 + place * 22;
        fillBox(pen, place < count ? teal : stone, x, 0, 20, 24, 5);
        if (place >= count) fillBox(pen, paper, x + 3, 3, 14, 18, 2);
      }
    });
  });
}

/** A place for each of the seven species that win, filled from the left. */
function collectionStamps(collection: Group[], x: number, y: number, pitch: number): Stamp[] {
  const size = pitch - 4;
  const empty = plate(size - 20, size - 20, { fill: sand, radius: 10 });
  const middle = (place: number): number => x + (place + 0.5) * pitch;
  const places = Array.from({ length: SPECIES_TO_WIN }, (_, place) => {
    const group = collection[place];
    return centred(group ? bird(group.species, size) : empty, middle(place), y);
  });
  const counts = collection.flatMap(({ count }, place) => {
    if (count === 1) return [];
    const label = count >= TRIO ? badge(count, 34, gold, ink) : badge(count, 34);
    return [at(label, middle(place) + pitch / 2 + 3 - label.width, y + size / 2 - 29)];
  });
  return [...places, ...counts];
}

const isLit = ({ result, turn }: PublicView, seat: Seat): boolean =>
  result ? result.winners.includes(seat) : turn === seat;

const board = (width: number, height: number, lit: boolean): Sprite =>
  plate(width, height, lit ? { fill: glow, radius: 16, rim: { colour: gold, width: 5 } } : { fill: paper, radius: 16 });

/** The seat's mark, and a pointer on its turn or a crown for its victory. */
function markStamps(view: PublicView, seat: Seat, x: number, y: number, size: number): Stamp[] {
  const mark = centred(markIcon(seatMark(seat), size), x + size / 2, y);
  if (!isLit(view, seat)) return [mark];
  const sign = view.result ? icon("crown", size + 4, gold, ink) : icon("pointerLeft", size - 4, ink);
  return [mark, centred(sign, x + size * 1.5 + 6, y)];
}

/** One seat on the table: a line of figures above its collection. */
export function seatStamps(view: PublicView, seat: Seat, x: number, y: number, height: number): Stamp[] {
  const { collection, handSize } = view.players[seat] as PlayerView;
  const line = y + (height - 62) / 2;
  return [
    at(board(SEAT_WIDTH, height, isLit(view, seat)), x, y),
    ...markStamps(view, seat, x + 12, line, 36),
    centred(fan(36), x + 128, line),
    at(numeral(handSize, 34), x + 152, line - 17),
    centred(numeral(`${collection.length}/${SPECIES_TO_WIN}`, 34, teal), x + 262, line),
    ...(view.options.rules === "standard" ? [centred(trios(collection), x + 382, line)] : []),
    ...collectionStamps(collection, x + 10, y + height - 37, 64),
  ];
}

export const STRIP_HEIGHT = 80;

/** One seat on a single line, for its own panel. */
export function stripStamps(view: PublicView, seat: Seat, x: number, y: number, width: number): Stamp[] {
  const { collection } = view.players[seat] as PlayerView;
  const line = y + STRIP_HEIGHT / 2;
  return [
    at(board(width, STRIP_HEIGHT, isLit(view, seat)), x, y),
    ...markStamps(view, seat, x + 16, line, 48),
    ...collectionStamps(collection, x + 140, line, 70),
    centred(numeral(`${collection.length}/${SPECIES_TO_WIN}`, 42, teal), x + 696, line),
    ...(view.options.rules === "standard" ? [centred(trios(collection), x + 846, line)] : []),
  ];
}
