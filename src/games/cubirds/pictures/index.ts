import {
  at,
  COLOURS,
  drawScene,
  Painter,
  type Picture,
  plate,
  type Scene,
  SEAT_MARKS,
  sceneOf,
} from "../../../kit/pictures.ts";
import type { Seat } from "../../../kit/rules.ts";
import { type Group, SPECIES, type Species } from "../species.ts";
import type { PlayerView, PublicView, RuleSet, SeatView } from "../types.ts";
import { GAP, handStamps, type ShownSeat, type Standing, seatStamps } from "./cards.ts";
import { exampleScene } from "./example.ts";
import { fenceStamps } from "./fences.ts";
import { sticker, WIDTH } from "./parts.ts";

/** A picture with a hand is this high at any table. The more seats, the less of it the fences get. */
const PANEL_HEIGHT = 454;
const FENCE_PITCH = [73, 63, 53];
const SEAT_PITCH = [56, 50, 46];
const WIDE_SEAT_PITCH = 64;

/** All that a picture shows, and nothing else, so that one which looks the same is not uploaded again. */
interface Shown {
  rules: RuleSet;
  fences: Group[][];
  seats: ShownSeat[];
  columns: number;
  hand: Group[] | null;
}

const shownSeat = ({ collection, handSize }: PlayerView, standing: Standing): ShownSeat => ({
  collection,
  handSize: standing === "own" ? 0 : handSize,
  standing,
});

function shownAtTable({ options, fences, players, result, turn }: PublicView): Shown {
  const standingOf = (seat: Seat): Standing => {
    if (result) return result.winners.includes(seat) ? "crowned" : "plain";
    return seat === turn ? "lit" : "plain";
  };
  const seats = players.map((player, seat) => shownSeat(player, standingOf(seat)));
  return { rules: options.rules, fences, seats, columns: seats.length > 3 ? 2 : 1, hand: null };
}

/**
 * The hand is spread only while its player is to lay. After that the picture shows neither their cards nor the turn, so
 * drawing and passing upload nothing, like choosing a species.
 */
function shownInPanel({ options, fences, players, seat: own, decision, hand }: SeatView): Shown {
  const seats = players.map((player, seat) => shownSeat(player, seat === own ? "own" : "plain"));
  return { rules: options.rules, fences, seats, columns: 2, hand: decision === "lay" ? hand : null };
}

/** Without a hand, they depend only on the number of seats. */
function heightsOf({ fences, seats, columns, hand }: Shown): Record<"fence" | "seat" | "all", number> {
  const crowding = Math.ceil(seats.length / 2) - 1;
  const fence = FENCE_PITCH[crowding] as number;
  const seat = columns === 1 ? WIDE_SEAT_PITCH : (SEAT_PITCH[crowding] as number);
  const all = hand ? PANEL_HEIGHT : fences.length * fence + Math.ceil(seats.length / columns) * seat + GAP;
  return { fence, seat, all };
}

const felt = (y: number, height: number): Scene["stamps"][number] =>
  at(plate(WIDTH, height, { fill: COLOURS.night, radius: 0 }), 0, y);

/** Each fence and each row of seats is a band, so the table and every panel paint a changed one only once. */
function layOut(shown: Shown): Scene {
  const { rules, fences, seats, columns, hand } = shown;
  const heights = heightsOf(shown);
  const width = (WIDTH - GAP) / columns - GAP;
  const stamps = fenceStamps(fences, heights.fence);
  const cuts = fences.map((_, fence) => (fence + 1) * heights.fence);
  let y = fences.length * heights.fence;
  seats.forEach((player, seat) => {
    const column = seat % columns;
    if (column === 0) {
      stamps.push(felt(y, heights.seat));
      y += heights.seat;
      cuts.push(y);
    }
    const alone = column === 0 && seat === seats.length - 1;
    const x = alone ? (WIDTH - width) / 2 : GAP + column * (width + GAP);
    stamps.push(
      ...seatStamps(player, seat, rules, { x, y: y - heights.seat + GAP, width, height: heights.seat - GAP }),
    );
  });
  const rest = heights.all - y;
  stamps.push(felt(y, rest));
  if (hand) stamps.push(...handStamps(hand, rules, y + GAP + 2, rest - 2 * GAP - 2));
  return { width: WIDTH, height: heights.all, stamps, cuts };
}

export const tableScene = (view: PublicView): Scene => layOut(shownAtTable(view));

export const handScene = (view: SeatView): Scene => layOut(shownInPanel(view));

const everyBird = SPECIES.map((species, index) => ({ species, count: index === 0 ? 4 : 1 }));

/** A panel that shows every colour of every picture. */
const SAMPLE: SeatView = {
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
  seat: 0,
  hand: everyBird,
  decision: "lay",
};

const painter = new Painter("cubirds", () => [handScene(SAMPLE)]);

/** With its height as a share of its width, since the words get what it leaves of a phone. */
export interface SizedPicture extends Picture {
  shape: number;
}

const pictureOf = (shown: Shown): SizedPicture =>
  Object.assign(painter.pictureOf(shown, layOut), { shape: heightsOf(shown).all / WIDTH });

export const tablePicture = (view: PublicView): SizedPicture => pictureOf(shownAtTable(view));

export const handPicture = (view: SeatView): SizedPicture => pictureOf(shownInPanel(view));

export const examplePicture = (): Picture => painter.picture(exampleScene());

/** A transparent PNG of 128 by 128. */
export const birdEmoji = (species: Species): Promise<Buffer> => drawScene(sceneOf(sticker(species))).encode("png");
