import { setTimeout as sleep } from "node:timers/promises";
import type { StandIn } from "../../src/stand-in/index.ts";
import { startBaseline } from "./baseline.ts";
import type { BotProcess } from "./processes.ts";
import { type Recorded, record } from "./recording.ts";
import type { Act, Interface, Rig } from "./rig.ts";
import { median, percentile } from "./section.ts";

/** Ours and the baseline take turns this often, so that a change in the machine's mood hits both. */
const ROUNDS = 5;
const BASELINE_TABLES = 20;

/** One at a time, each after all that the last one caused. */
export async function inTurn(discord: StandIn, count: number, act: Act): Promise<void> {
  for (let made = 0; made < count; made++) {
    if ((await act()).type === "unanswered") throw new Error("An interaction was not answered");
    await discord.idle(2);
  }
}

export const cpuMsEach = async (discord: StandIn, bot: BotProcess, count: number, act: Act): Promise<number> =>
  (await bot.cpuMsOf(() => inTurn(discord, count, act))) / count;

export interface CpuComparison {
  /** CPU for one interaction and all that it causes: the median of the rounds. */
  oursMs: number;
  bareMs: number;
  /** What the bot sent while it warmed up. */
  requests: Recorded[][];
}

/** Compares `act` with a bare handler that sends the same requests. Each makes `count` to warm up, and `count` more. */
export async function compareCpu(rig: Rig, via: Interface, count: number, act: Act): Promise<CpuComparison> {
  const requests = await record(rig.discord, () => inTurn(rig.discord, count, act));
  const bare = await startBaseline(rig, requests, via, BASELINE_TABLES);
  await inTurn(bare.discord, count, bare.act);
  const [ours, theirs]: [number[], number[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    ours.push(await cpuMsEach(rig.discord, rig.bot, count / ROUNDS, act));
    theirs.push(await cpuMsEach(bare.discord, bare.bot, count / ROUNDS, bare.act));
  }
  await bare.close();
  return { oursMs: median(ours), bareMs: median(theirs), requests };
}

export interface Load {
  perSecond: number;
  warmUpSeconds: number;
  seconds: number;
}

export interface LoadFigures {
  answers: number;
  /** Unanswered after 3 s. */
  missed: number;
  deferred: number;
  p50Ms: number;
  p99Ms: number;
}

/** Acts on a fixed schedule, whether or not earlier acts have been answered. */
export async function underLoad({ perSecond, warmUpSeconds, seconds }: Load, act: Act): Promise<LoadFigures> {
  const start = performance.now();
  const results: Promise<{ type: string; ms: number }>[] = [];
  for (let index = 0; index < perSecond * (warmUpSeconds + seconds); index++) {
    await sleep(start + (1000 * index) / perSecond - performance.now());
    const sentAt = performance.now();
    results.push(act().then(({ type }) => ({ type, ms: performance.now() - sentAt })));
  }
  const all = await Promise.all(results);
  const times = all.slice(perSecond * warmUpSeconds).map(({ ms }) => ms);
  return {
    answers: all.length,
    missed: all.filter(({ type }) => type === "unanswered").length,
    deferred: all.filter(({ type }) => type.startsWith("deferred")).length,
    p50Ms: median(times),
    p99Ms: percentile(times, 0.99),
  };
}

/** The same load of clicks on the bot, and then on a bare handler that sends the same requests. */
export async function compareLoad(
  rig: Rig,
  load: Load,
  tables: number,
  act: Act,
): Promise<{ ours: LoadFigures; bare: LoadFigures; peakMb: number; cores: number }> {
  let ours!: LoadFigures;
  let requests!: Recorded[][];
  const cpuMs = await rig.bot.cpuMsOf(async () => {
    requests = await record(rig.discord, async () => {
      ours = await underLoad(load, act);
    });
  });
  const { peakMb } = await rig.bot.usage();
  await rig.bot.stop();
  const baseline = await startBaseline(rig, requests, "button", tables);
  const bare = await underLoad(load, baseline.act);
  await baseline.close();
  return { ours, bare, peakMb, cores: cpuMs / 1000 / (load.warmUpSeconds + load.seconds) };
}
