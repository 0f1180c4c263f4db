import {
  at,
  badge,
  COLOURS,
  centred,
  drawScene,
  drawText,
  fillBox,
  icon,
  markIcon,
  numeral,
  Painter,
  type Picture,
  plate,
  type Scene,
  SEAT_MARKS,
  type Sprite,
  type Stamp,
  sceneOf,
  seatMark,
  sprite,
} from "../../../kit/pictures.ts";
import type { Seat } from "../../../kit/rules.ts";
import { SPECIES_TO_WIN, TRIO } from "../rules/play.ts";
import { BIRDS, type Group, SPECIES, type Species } from "../species.ts";
import type { PlayerView, PublicView, RuleSet, SeatView } from "../types.ts";
import { exampleScene } from "./example.ts";
import { bird, deck, fan, fenceStamps, meadow, meadowHeight, sticker, sun, WIDTH } from "./parts.ts";

const { ink, night, paper, sand, stone, gold, glow, teal } = COLOURS;
const GAP = 8;

const SEAT_WIDTH = 468;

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

const seatPlate = (width: number, height: number, lit: boolean): Sprite =>
  plate(width, height, lit ? { fill: glow, radius: 16, rim: { colour: gold, width: 5 } } : { fill: paper, radius: 16 });

/** The seat's mark, and a pointer on its turn or a crown for its victory. */
function markStamps(view: PublicView, seat: Seat, x: number, y: number, size: number): Stamp[] {
  const mark = centred(markIcon(seatMark(seat), size), x + size / 2, y);
  if (!isLit(view, seat)) return [mark];
  const sign = view.result ? icon("crown", size + 4, gold, ink) : icon("pointerLeft", size - 4, ink);
  return [mark, centred(sign, x + size * 1.5 + 6, y)];
}

/** One seat on the table: a line of figures above its collection. */
function seatStamps(view: PublicView, seat: Seat, x: number, y: number, height: number): Stamp[] {
  const { collection, handSize } = view.players[seat] as PlayerView;
  const line = y + (height - 62) / 2;
  return [
    at(seatPlate(SEAT_WIDTH, height, isLit(view, seat)), x, y),
    ...markStamps(view, seat, x + 12, line, 36),
    centred(fan(36), x + 128, line),
    at(numeral(handSize, 34), x + 152, line - 17),
    centred(numeral(`${collection.length}/${SPECIES_TO_WIN}`, 34, teal), x + 262, line),
    ...(view.options.rules === "standard" ? [centred(trios(collection), x + 382, line)] : []),
    ...collectionStamps(collection, x + 10, y + height - 37, 64),
  ];
}

const STRIP_HEIGHT = 80;

/** One seat on a single line, for its own panel. */
function stripStamps(view: PublicView, seat: Seat, x: number, y: number, width: number): Stamp[] {
  const { collection } = view.players[seat] as PlayerView;
  const line = y + STRIP_HEIGHT / 2;
  return [
    at(seatPlate(width, STRIP_HEIGHT, isLit(view, seat)), x, y),
    ...markStamps(view, seat, x + 16, line, 48),
    ...collectionStamps(collection, x + 140, line, 70),
    centred(numeral(`${collection.length}/${SPECIES_TO_WIN}`, 42, teal), x + 696, line),
    ...(view.options.rules === "standard" ? [centred(trios(collection), x + 846, line)] : []),
  ];
}

const DECK_X = WIDTH - 50;

/** Its size depends only on the number of seats. */
export function tableScene(view: PublicView): Scene {
  const seats = view.players.length;
  const rows = Math.ceil(seats / 2);
  const pitch = 136 - rows * 16;
  const seatHeight = 130 - rows * 7;
  const top = meadowHeight(pitch);
  const height = top + GAP + rows * (seatHeight + GAP);
  const seatX = (seat: number): number =>
    seat === seats - 1 && seat % 2 === 0 ? (WIDTH - SEAT_WIDTH) / 2 : GAP + (seat % 2) * (SEAT_WIDTH + GAP);
  return {
    width: WIDTH,
    height,
    stamps: [
      at(meadow(top), 0, 0),
      centred(sun, DECK_X, 52),
      ...fenceStamps(view.fences, WIDTH - 112, pitch),
      centred(deck, DECK_X, top / 2 - 10),
      centred(badge(view.deckSize, 44), DECK_X, top / 2 + 48),
      at(plate(WIDTH, height - top, { fill: night, radius: 0 }), 0, top),
      ...view.players.flatMap((_, seat) =>
        seatStamps(view, seat, seatX(seat), top + GAP + Math.floor(seat / 2) * (seatHeight + GAP), seatHeight),
      ),
    ],
  };
}

const HAND_PITCH = 88;
const CARD_HEIGHT = 204;
const HAND_MEADOW = meadowHeight(HAND_PITCH);
const CARDS_TOP = HAND_MEADOW + STRIP_HEIGHT + 2 * GAP;
const HAND_HEIGHT = CARDS_TOP + CARD_HEIGHT + GAP;

/** A flock size above a square for each bird that it keeps. It turns dark once the hand reaches it. */
const flockChip = (size: number, kept: number, reached: boolean): Sprite =>
  sprite(`flock ${size} ${kept} ${reached}`, 44, 50, (pen) => {
    fillBox(pen, reached ? ink : sand, 0, 0, 44, 50, 10);
    drawText(pen, String(size), 34, reached ? gold : ink, 22, 18);
    for (let i = 0; i < kept; i++) fillBox(pen, reached ? gold : teal, 24 - kept * 7 + i * 14, 35, 10, 10, 2);
  });

function cardStamps({ species, count }: Group, rules: RuleSet, x: number, y: number, width: number): Stamp[] {
  const { smallFlock, bigFlock } = BIRDS[species];
  const flocks = rules === "standard" ? [smallFlock, bigFlock] : [smallFlock];
  const ready = count >= smallFlock;
  const middle = x + width / 2;
  const face = ready ? { fill: glow, radius: 14, rim: { colour: gold, width: 5 } } : { fill: paper, radius: 14 };
  return [
    at(plate(width, CARD_HEIGHT, face), x, y),
    at(numeral(`×${count}`, 38), x + 4, y + 7),
    centred(bird(species, 96), middle, y + 94),
    ...(ready ? [centred(icon("star", 34, gold, ink), x + width - 18, y + 22)] : []),
    ...flocks.map((size, index) =>
      centred(
        flockChip(size, index + 1, count >= size),
        middle + (index - (flocks.length - 1) / 2) * 48,
        y + CARD_HEIGHT - 34,
      ),
    ),
  ];
}

/** The fences above one seat's collection and cards. */
export function handScene(view: SeatView): Scene {
  const width = view.hand.length > 6 ? 111 : 148;
  const left = (WIDTH - view.hand.length * (width + GAP) + GAP) / 2;
  return {
    width: WIDTH,
    height: HAND_HEIGHT,
    stamps: [
      at(meadow(HAND_MEADOW), 0, 0),
      ...fenceStamps(view.fences, WIDTH - 24, HAND_PITCH),
      at(plate(WIDTH, HAND_HEIGHT - HAND_MEADOW, { fill: night, radius: 0 }), 0, HAND_MEADOW),
      ...stripStamps(view, view.seat, GAP, HAND_MEADOW + GAP, WIDTH - 2 * GAP),
      ...view.hand.flatMap((group, index) =>
        cardStamps(group, view.options.rules, left + index * (width + GAP), CARDS_TOP, width),
      ),
    ],
  };
}

const everyBird = SPECIES.map((species, index) => ({ species, count: index === 0 ? 3 : 1 }));

/** A table that shows every colour of every picture. */
const SAMPLE: PublicView = {
  options: { rules: "standard", reshuffle: true },
  fences: [everyBird.slice(4), everyBird.slice(0, 4), everyBird.slice(4), everyBird.slice(1, 4)],
  players: SEAT_MARKS.map((_, seat) => ({
    collection: everyBird.slice(seat * 2, seat * 2 + 2),
    handSize: 8,
    seenInHand: [],
  })),
  deckSize: 50,
  discardSize: 0,
  seenInDiscards: [],
  round: 1,
  turn: 0,
  result: null,
};

const painter = new Painter("cubirds", () => [tableScene(SAMPLE)]);

export const tablePicture = (view: PublicView): Picture => painter.picture(tableScene(view));

export const handPicture = (view: SeatView): Picture => painter.picture(handScene(view));

export const examplePicture = (): Picture => painter.picture(exampleScene());

/** A transparent PNG of 128 by 128. */
export const birdEmoji = (species: Species): Promise<Buffer> => drawScene(sceneOf(sticker(species))).encode("png");
