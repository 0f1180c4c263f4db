import { expect, test } from "vitest";
import { computerGame } from "../../../bench/party/computer-game.ts";
import { position } from "../../../bench/party/positions.ts";
import { TILES } from "../../../src/games/party/board.ts";
import { pictureOf, sceneFor } from "../../../src/games/party/pictures/index.ts";
import { party } from "../../../src/games/party/rules/index.ts";
import type { Options, PublicView } from "../../../src/games/party/types.ts";
import { shareOfWrongPixels, spill } from "../../pictures/pixels.ts";
import { from } from "./run.ts";

const viewsOf = (seats: number, options: Options) =>
  [...computerGame("pictures", options, Array(seats).fill("easy"))]
    .filter(({ events }) => events.length > 0)
    .map(({ after }) => party.publicView(after));

const GAMES = [
  viewsOf(4, { rounds: 30, junctions: "choose" }),
  viewsOf(3, { rounds: 7, junctions: "switches" }),
  viewsOf(2, { rounds: 1, junctions: "choose" }),
];

/** The star and one to four pawns on every tile, and a podium of equals. */
const CROWDS: PublicView[] = [1, 2, 3, 4].flatMap((count) => {
  const view = party.publicView(position("1 1 1 1"));
  const on = (tile: number) => view.players.map((player, seat) => (seat < count ? { ...player, tile } : player));
  return [...TILES.map(({ id }) => ({ ...view, star: id, players: on(id) })), { ...view, phase: { type: "over" } }];
});

test("everything stays inside the frame, and inside its own box", () => {
  const scenes = [...GAMES.flat(), ...CROWDS].map((view) => sceneFor(view));
  const outside = scenes.flatMap(({ width, height, stamps }) =>
    stamps.filter(({ sprite, x, y }) => x < 0 || y < 0 || x + sprite.width > width || y + sprite.height > height),
  );
  expect(outside.map(({ sprite }) => sprite.key)).toEqual([]);
  const sprites = new Map(scenes.flatMap(({ stamps }) => stamps.map(({ sprite }) => [sprite.key, sprite] as const)));
  // The backdrops are cut off by the frame.
  expect(
    [...sprites.values()].filter((sprite) => sprite.width < 960 && spill(sprite) > 0).map(({ key }) => key),
  ).toEqual([]);
});

test("boards and podiums keep their colours in under 100 KB", async () => {
  for (const view of GAMES.flatMap((views) => [views[views.length >> 1], views[views.length - 1]])) {
    const bytes = await pictureOf(view).render();
    expect(bytes.length).toBeLessThan(100_000);
    expect(await shareOfWrongPixels(bytes, sceneFor(view))).toBeLessThan(0.005);
  }
}, 60_000);

test("the board shows the dice, each step, the star and where the two ways end", () => {
  const { state } = from("6 20", { roll: 12, star: "16" }).play("roll");
  const names = sceneFor(party.publicView(state)).stamps.map(({ sprite }) =>
    sprite.key.split(" ").slice(0, 2).join(" "),
  );
  expect(names.filter((name) => name.startsWith("badge")).map((name) => name.slice(6))).toEqual([
    "2/10",
    "12",
    "1",
    "2",
    "3",
    "X",
    "Y",
  ]);
  expect(names).toEqual(expect.arrayContaining(["die 6", "pawn 0", "pawn 1", "star 96x96"]));
});
