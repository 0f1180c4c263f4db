import {
  at,
  badge,
  COLOURS,
  centred,
  mix,
  type Scene,
  type Sprite,
  type Stamp,
  seatMark,
} from "../../../kit/pictures.ts";
import { JUNCTIONS, type TileId, tileAt } from "../board.ts";
import { waysAhead } from "../rules/routes.ts";
import type { PublicView, Walk } from "../types.ts";
import { die, halo, noEntry, pawn, star, WIDTH } from "./art.ts";
import { between, MAP_HEIGHT, map, type Spot, spotAt, spotOf } from "./map.ts";

const { ink, white, night } = COLOURS;
const DICE = spotAt(5.15, 2.55);

/** How the ends of the two ways are marked, in the picture and on their buttons. */
export const WAY_MARKS = ["X", "Y"] as const;

const near = (sprite: Sprite, { x, y }: Spot, right = 0, down = 0): Stamp => centred(sprite, x + right, y + down);

const outline = (tile: TileId, colour: string): Stamp =>
  near(halo(colour, tileAt(tile).branch !== null), spotOf(tile), 0, 1);

const inkOf = ({ seat }: Walk): string => mix(seatMark(seat).colour, ink, 0.45);

const trail = ({ walk }: PublicView): Stamp[] =>
  walk ? [walk.from, ...walk.path].map((tile) => outline(tile, inkOf(walk))) : [];

/** The tile on which the walker stands needs no number. */
function stepNumbers({ walk, players }: PublicView): Stamp[] {
  if (!walk) return [];
  const behind = players[walk.seat]?.tile === walk.path.at(-1) ? walk.path.slice(0, -1) : walk.path;
  return behind.map((tile, index) => near(badge(index + 1, 40, inkOf(walk)), spotOf(tile), -25, -33));
}

function dice({ walk, mover }: PublicView): Stamp[] {
  const [first, second] = walk?.dice ?? [0, 0];
  const who = pawn(walk?.seat ?? mover, 64, false);
  const sum = walk ? [near(badge(first + second, 64), DICE, 40, 100)] : [];
  return [near(die(first), DICE, -60), near(die(second), DICE, 60), near(who, DICE, walk ? -44 : 0, 100), ...sum];
}

function closedWays({ options, switched }: PublicView): Stamp[] {
  if (options.junctions !== "switches") return [];
  return JUNCTIONS.map((junction) => {
    const { next, branch } = tileAt(junction);
    return near(noEntry, between(junction, switched.includes(junction) ? next : (branch as TileId)));
  });
}

function wayEnds(view: PublicView): Stamp[] {
  if (view.phase.type !== "junction") return [];
  return waysAhead(view).flatMap(({ end }, index) => [
    outline(end, ink),
    near(badge(WAY_MARKS[index] as string, 54, white, ink), spotOf(end), index === 0 ? -24 : 24, -27),
  ]);
}

// biome-ignore format: offsets for one to four pawns on a tile
const CROWDS = [[[0, 0]], [[-20, -18], [20, 18]], [[0, -24], [-24, 20], [24, 20]], [[-25, -25], [25, -25], [-25, 25], [25, 25]]] as const;

function pieces({ players, mover, phase, star: starTile }: PublicView): Stamp[] {
  const pawns = players.map(({ tile }, seat) => {
    const company = players.flatMap((other, otherSeat) => (other.tile === tile ? otherSeat : []));
    const [right, down] = CROWDS[company.length - 1]?.[company.indexOf(seat)] ?? [0, 0];
    const active = seat === mover && phase.type !== "minigame";
    return near(pawn(seat, company.length > 1 ? 60 : 88, active), spotOf(tile), right, down);
  });
  if (starTile === null) return pawns;
  const shared = players.some(({ tile }) => tile === starTile);
  return [...pawns, shared ? near(star(56), spotOf(starTile), 26, -26) : near(star(96), spotOf(starTile))];
}

export const boardScene = (view: PublicView): Scene => ({
  width: WIDTH,
  height: MAP_HEIGHT,
  stamps: [
    at(map, 0, 0),
    near(badge(`${view.round}/${view.options.rounds}`, 60, night), spotAt(5, 8.6)),
    ...dice(view),
    ...trail(view),
    ...pieces(view),
    ...stepNumbers(view),
    ...closedWays(view),
    ...wayEnds(view),
  ],
});
