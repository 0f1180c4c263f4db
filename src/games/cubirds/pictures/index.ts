import { drawScene, Painter, type Picture, sceneOf } from "../../../kit/pictures.ts";
import { SEAT_MARKS } from "../../seat-marks.ts";
import { SPECIES, type Species } from "../species.ts";
import type { PublicView, SeatView } from "../types.ts";
import { sticker } from "./birds.ts";
import { exampleScene } from "./example.ts";
import { handScene } from "./hand.ts";
import { tableScene } from "./table.ts";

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
