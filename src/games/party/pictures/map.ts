import { COLOURS, drawText, fillBox, mix, type Pen, sprite } from "../../../kit/pictures.ts";
import { START, TILES, type Tile, type TileId, tileAt } from "../board.ts";
import { disc, drawTile, stroke, WIDTH } from "./art.ts";

const { ink, white, paper, sand } = COLOURS;
const SEA = "#8fd8ec";
const GRASS = "#b5e08a";
const LEAVES = "#74bd6b";

const PITCH = 85;
const MARGIN = 55;
export const MAP_HEIGHT = 930;

export interface Spot {
  x: number;
  y: number;
}

export const spotAt = (x: number, y: number): Spot => ({ x: MARGIN + x * PITCH, y: MARGIN + y * PITCH });

export const spotOf = (id: TileId): Spot => spotAt(tileAt(id).x, tileAt(id).y);

export function between(from: TileId, to: TileId): Spot {
  const [a, b] = [spotOf(from), spotOf(to)];
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}

/** Each tile's link onwards, and the links from the main path into the others. */
const LINKS = TILES.flatMap((tile): [Tile, Tile][] => {
  const entered = tile.path !== "main" && tileAt(tile.previous).path === "main";
  return [[tile, tileAt(tile.next)], ...(entered ? [[tileAt(tile.previous), tile] as [Tile, Tile]] : [])];
});

/** Signposts beside the paths: x, y, the angle in degrees, and whether the path runs both ways. */
const SIGNS = [
  [0.85, 3, -90, false],
  [5, 0.85, 0, false],
  [9.15, 3.3, 90, false],
  [4.2, 5.15, 180, false],
  [2.8, 4, 90, true],
  [2.6, 8.6, 0, true],
  [7.4, 8.6, 0, true],
] as const;

// biome-ignore format: pairs of x and y
const LETTERS = { A: [8.25, 1.1], B: [7.7, 5.28], C: [1.25, 1.35], D: [0.15, 8.6] } as const;
// biome-ignore format: pairs of x and y
const BUSHES = [[1.05, 4.9], [9.1, 1.05], [7.9, 3.3], [3.9, 1.25]] as const;
// biome-ignore format: pairs of x and y
const WAVES = [[-0.1, 7.3], [10.05, 7.6], [10.1, 9], [-0.1, 9.8]] as const;

function drawAt(pen: Pen, { x, y }: Spot, angle: number, draw: () => void): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate(angle);
  draw();
  pen.restore();
}

function drawLand(pen: Pen): void {
  fillBox(pen, SEA, 0, 0, WIDTH, MAP_HEIGHT);
  fillBox(pen, LEAVES, 4, 10, WIDTH - 8, 614, 52);
  fillBox(pen, GRASS, 4, 4, WIDTH - 8, 612, 52);
  fillBox(pen, mix(sand, ink, 0.25), 90, 658, WIDTH - 180, 268, 50);
  fillBox(pen, "#f7dfa5", 90, 651, WIDTH - 180, 268, 50);
  for (const [x, y] of WAVES) drawAt(pen, spotAt(x, y), 0, () => stroke(pen, white, 5, "M-24 0q12 12 24 0q12 12 24 0"));
  for (const [x, y] of BUSHES) {
    const spot = spotAt(x, y);
    for (const side of [-1, 0, 1]) disc(pen, LEAVES, spot.x + 17 * side, spot.y + 8 * Math.abs(side), side ? 12 : 18);
  }
}

function drawRoads(pen: Pen): void {
  const ends = LINKS.map(([from, to]) => [spotOf(from.id), spotOf(to.id)] as const);
  const roads = ends.map(([a, b]) => `M${a.x} ${a.y}L${b.x} ${b.y}`).join("");
  stroke(pen, mix(GRASS, ink, 0.3), 50, roads);
  stroke(pen, paper, 44, roads);
  LINKS.forEach(([from, to], index) => {
    if (from.twoWay || to.twoWay) return;
    const [a, b] = ends[index] as [Spot, Spot];
    drawAt(pen, between(from.id, to.id), Math.atan2(b.y - a.y, b.x - a.x), () =>
      stroke(pen, ink, 6, "M-4-11 5 0-4 11"),
    );
  });
}

function drawSigns(pen: Pen): void {
  const colour = mix(LEAVES, ink, 0.55);
  for (const [x, y, degrees, twoWay] of SIGNS) {
    const arrow = `M-40 0H40M25-15 40 0 25 15${twoWay ? "M-25-15-40 0-25 15" : ""}`;
    drawAt(pen, spotAt(x, y), (degrees * Math.PI) / 180, () => stroke(pen, colour, 9, arrow));
  }
  for (const [letter, [x, y]] of Object.entries(LETTERS)) {
    drawAt(pen, spotAt(x, y), 0, () => drawText(pen, letter, 48, colour, 0, 0));
  }
}

/** All of the board that never changes. */
export const map = sprite("map", WIDTH, MAP_HEIGHT, (pen) => {
  drawLand(pen);
  drawRoads(pen);
  drawSigns(pen);
  const start = spotOf(START);
  disc(pen, ink, start.x, start.y + 1, 40);
  disc(pen, white, start.x, start.y + 1, 36);
  for (const { id, kind, branch } of TILES) drawAt(pen, spotOf(id), 0, () => drawTile(pen, kind, branch !== null));
});
