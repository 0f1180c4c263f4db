import { COLOURS } from "../../../pictures/colours.ts";
import { at, centred, type Scene, type Stamp } from "../../../pictures/scene.ts";
import { icon, plate } from "../../../pictures/shapes.ts";
import { numeral } from "../../../pictures/text.ts";
import { BIRDS, type Group } from "../species.ts";
import type { RuleSet, SeatView } from "../types.ts";
import { bird } from "./birds.ts";
import { fenceStamps, meadowHeight } from "./fences.ts";
import { meadow, WIDTH } from "./meadow.ts";
import { STRIP_HEIGHT, stripStamps } from "./seats.ts";

const { ink, night, paper, sand, gold, glow } = COLOURS;
const GAP = 8;
const PITCH = 88;
const CARD_HEIGHT = 196;
const TOP = meadowHeight(PITCH);
const CARDS_TOP = TOP + STRIP_HEIGHT + 2 * GAP;
const HEIGHT = CARDS_TOP + CARD_HEIGHT + GAP;

/** The count, the bird, and below it the flock sizes, of which those within reach are turned dark. */
function cardStamps({ species, count }: Group, rules: RuleSet, x: number, y: number, width: number): Stamp[] {
  const { smallFlock, bigFlock } = BIRDS[species];
  const flocks = rules === "standard" ? [smallFlock, bigFlock] : [smallFlock];
  const ready = count >= smallFlock;
  const middle = x + width / 2;
  const face = ready ? { fill: glow, radius: 14, rim: { colour: gold, width: 5 } } : { fill: paper, radius: 14 };
  return [
    at(plate(width, CARD_HEIGHT, face), x, y),
    at(numeral(`×${count}`, 40), x + 5, y + 7),
    centred(bird(species, 96), middle, y + 96),
    ...(ready ? [centred(icon("star", 34, gold, ink), x + width - 20, y + 24)] : []),
    ...flocks.flatMap((size, index) => {
      const reached = count >= size;
      const chipX = middle + (index - (flocks.length - 1) / 2) * 48;
      const chipY = y + CARD_HEIGHT - 28;
      return [
        centred(plate(44, 38, { fill: reached ? ink : sand, radius: 10 }), chipX, chipY),
        centred(numeral(size, 34, reached ? gold : ink), chipX, chipY),
      ];
    }),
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
