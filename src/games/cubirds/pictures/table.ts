import { at, badge, COLOURS, centred, plate, type Scene } from "../../../kit/pictures.ts";
import type { PublicView } from "../types.ts";
import { deck } from "./cards.ts";
import { fenceStamps, meadowHeight } from "./fences.ts";
import { meadow, sun, WIDTH } from "./meadow.ts";
import { SEAT_WIDTH, seatStamps } from "./seats.ts";

const GAP = 8;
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
      at(plate(WIDTH, height - top, { fill: COLOURS.night, radius: 0 }), 0, top),
      ...view.players.flatMap((_, seat) =>
        seatStamps(view, seat, seatX(seat), top + GAP + Math.floor(seat / 2) * (seatHeight + GAP), seatHeight),
      ),
    ],
  };
}
