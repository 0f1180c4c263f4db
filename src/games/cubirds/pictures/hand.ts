import {
  at,
  COLOURS,
  centred,
  drawText,
  fillBox,
  icon,
  numeral,
  plate,
  type Scene,
  type Sprite,
  type Stamp,
  sprite,
} from "../../../kit/pictures.ts";
import { BIRDS, type Group } from "../species.ts";
import type { RuleSet, SeatView } from "../types.ts";
import { bird } from "./birds.ts";
import { fenceStamps, meadowHeight } from "./fences.ts";
import { meadow, WIDTH } from "./meadow.ts";
import { STRIP_HEIGHT, stripStamps } from "./seats.ts";

const { ink, night, paper, sand, gold, glow, teal } = COLOURS;
const GAP = 8;
const PITCH = 88;
const CARD_HEIGHT = 204;
const TOP = meadowHeight(PITCH);
const CARDS_TOP = TOP + STRIP_HEIGHT + 2 * GAP;
const HEIGHT = CARDS_TOP + CARD_HEIGHT + GAP;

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

export function handScene(view: SeatView): Scene {
  const width = view.hand.length > 6 ? 111 : 148;
  const left = (WIDTH - view.hand.length * (width + GAP) + GAP) / 2;
  return {
    width: WIDTH,
    height: HEIGHT,
    stamps: [
      at(meadow(TOP), 0, 0),
      ...fenceStamps(view.fences, WIDTH - 24, PITCH),
      at(plate(WIDTH, HEIGHT - TOP, { fill: night, radius: 0 }), 0, TOP),
      ...stripStamps(view, view.seat, GAP, TOP + GAP, WIDTH - 2 * GAP),
      ...view.hand.flatMap((group, index) =>
        cardStamps(group, view.options.rules, left + index * (width + GAP), CARDS_TOP, width),
      ),
    ],
  };
}
