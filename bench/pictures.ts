import { performance } from "node:perf_hooks";
import { tablePicture, tableScene } from "../src/games/cubirds/pictures/index.ts";
import { cubirds } from "../src/games/cubirds/rules/index.ts";
import type { PublicView } from "../src/games/cubirds/types.ts";
import { Chance } from "../src/kit/chance.ts";
import { namedSeed } from "../src/kit/seeds.ts";
import type { Picture } from "../src/pictures/picture.ts";
import { drawScene, type Scene } from "../src/pictures/sprites.ts";

const GAMES = 40;
const WARM_UP_GAMES = 40;
/** Ours is quick, so it takes several passes for its CPU time to be steady. */
const PASSES = 5;

export interface PictureCost {
  /** Mean for one picture, over all threads. */
  cpuMs: number;
  /** Median wall time for which one picture keeps the event loop busy. A busy machine inflates it. */
  mainThreadMs: number;
  meanKb: number;
  largestKb: number;
}

export interface PictureFigures {
  name: string;
  ours: PictureCost;
  /** The same scenes redrawn with no cache, to a synchronous PNG. */
  baseline: PictureCost;
  /** Our CPU time as a share of the baseline's. */
  cpuRatio: number;
}

/** How a game turns its views into pictures, and into the scenes behind them. */
export interface Pictured<View> {
  picture(view: View): Picture;
  scene(view: View): Scene;
}

async function costOf<View>(views: View[], render: (view: View) => Buffer | Promise<Buffer>): Promise<PictureCost> {
  const busy: number[] = [];
  const sizes: number[] = [];
  const start = process.cpuUsage();
  for (const view of views) {
    const before = performance.eventLoopUtilization();
    sizes.push((await render(view)).length / 1000);
    busy.push(performance.eventLoopUtilization(before).active);
  }
  const { user, system } = process.cpuUsage(start);
  return {
    cpuMs: (user + system) / 1000 / views.length,
    mainThreadMs: busy.sort((a, b) => a - b)[busy.length >> 1] as number,
    meanKb: sizes.reduce((sum, size) => sum + size) / sizes.length,
    largestKb: Math.max(...sizes),
  };
}

/** Measures `views` in a process that has already drawn `warmUp`, as a running bot has drawn other games. */
export async function comparePictures<View>(
  name: string,
  { picture, scene }: Pictured<View>,
  warmUp: View[],
  views: View[],
): Promise<PictureFigures> {
  const render = (view: View): Promise<Buffer> => picture(view).render();
  const redraw = (view: View): Buffer => drawScene(scene(view)).toBuffer("image/png");
  await costOf(warmUp, render);
  const ours = await costOf(Array.from({ length: PASSES }, () => views).flat(), render);
  await costOf(warmUp.slice(0, 3), redraw);
  const baseline = await costOf(views, redraw);
  return { name, ours, baseline, cpuRatio: ours.cpuMs / baseline.cpuMs };
}

/** The table after a `share` of a random game's moves. */
function randomPosition(seats: number, game: number, share: number): PublicView {
  const chance = new Chance(namedSeed(`picture moves ${game}`));
  let state = cubirds.setup({ rules: "standard", reshuffle: true }, seats, namedSeed(`picture deal ${game}`));
  const states = [state];
  for (let [seat] = cubirds.waitingFor(state); seat !== undefined; [seat] = cubirds.waitingFor(state)) {
    const step = cubirds.apply(state, seat, chance.pick(cubirds.legalMoves(state, seat)));
    if (!step.ok) throw new Error(`A legal move was refused: ${step.refusal.reason}`);
    state = step.state;
    states.push(state);
  }
  return cubirds.publicView(states[Math.floor(states.length * share)] ?? state);
}

/** CuBirds table pictures, early and late in games of 2 and 5 seats. */
export async function measurePictures(): Promise<PictureFigures[]> {
  const table = { picture: tablePicture, scene: tableScene };
  const figures: PictureFigures[] = [];
  for (const seats of [2, 5]) {
    for (const [stage, share] of Object.entries({ early: 0.1, late: 0.9 })) {
      const views = Array.from({ length: WARM_UP_GAMES + GAMES }, (_, game) => randomPosition(seats, game, share));
      const warmUp = views.splice(0, WARM_UP_GAMES);
      figures.push(await comparePictures(`${seats} seats, ${stage}`, table, warmUp, views));
    }
  }
  return figures;
}
