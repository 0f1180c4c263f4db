import { at, COLOURS, centred, icon, plate, type Scene, type Stamp } from "../../../kit/pictures.ts";
import type { Species } from "../species.ts";
import { bird, fan, meadow, rail, WIDTH } from "./parts.ts";

const { ink, paper, gold, glow } = COLOURS;
const HEIGHT = 480;
const SIZE = 116;
const BEFORE = 170;
const AFTER = 420;

const row = (birds: Species[], x: number, y: number): Stamp[] =>
  birds.map((species, index) => at(bird(species, SIZE), x + index * (SIZE + 12), y - SIZE));

/** Cards in the player's hand. */
const inHand = (birds: Species[], x: number, y: number): Stamp[] => [
  at(plate(280, 156, { fill: paper, radius: 18, rim: { colour: ink, width: 4 } }), x, y - SIZE - 24),
  ...row(birds, x + 18, y),
  centred(fan(64), x + 140, y + 28),
];

/** Two parrots are laid on the left of flamingo, owl, parrot, and take the two birds in between. */
export const exampleScene = (): Scene => ({
  width: WIDTH,
  height: HEIGHT,
  stamps: [
    at(meadow(HEIGHT), 0, 0),
    ...inHand(["parrot", "parrot"], 24, BEFORE),
    centred(icon("arrow", 72, gold, ink), 358, BEFORE - 60),
    at(plate(264, 156, { fill: glow, radius: 18, rim: { colour: gold, width: 5 } }), 476, BEFORE - SIZE - 24),
    rail(412, BEFORE, 524),
    ...row(["flamingo", "owl"], 486, BEFORE),
    ...row(["parrot"], 760, BEFORE),
    centred(icon("arrowDown", 76, ink), WIDTH / 2, 244),
    rail(24, AFTER, 524),
    ...row(["parrot", "parrot", "parrot"], 104, AFTER),
    centred(icon("arrow", 72, gold, ink), 602, AFTER - 60),
    ...inHand(["flamingo", "owl"], 656, AFTER - 4),
  ],
});
