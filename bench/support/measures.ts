import { setImmediate, setTimeout as sleep } from "node:timers/promises";
import type { StandIn } from "../../src/stand-in/index.ts";
import { type Subject, startBaseline } from "./baseline.ts";
import type { BotProcess } from "./processes.ts";
import { type Recorded, record } from "./recording.ts";
import type { Act, Interface, Rig } from "./rig.ts";
import { median, percentile } from "./section.ts";

/** Ours and the baseline take turns this often, so that a change in the machine's mood hits both. */
const ROUNDS = 5;
const BASELINE_TABLES = 20;

/** One at a time, each after all that the last one caused. A tap that is ignored as a slip costs, but does not count. */
export async function inTurn(discord: StandIn, count: number, act: Act): Promise<void> {
  for (let made = 0; made < count; ) {
    const { type } = await act();
    if (type === "unanswered") throw new Error("An interaction was not answered");
    if (type !== "deferredUpdate") made++;
    await discord.idle(2);
  }
}

export const cpuMsEach = async (discord: StandIn, bot: BotProcess, count: number, act: Act): Promise<number> =>
  (await bot.cpuMsOf(() => inTurn(discord, count, act))) / count;

/** The means for one interaction and all that it causes. */
export type Cost = Record<"cpuMs" | "requests" | "files" | "kb", number>;

/** Each bot makes `count` interactions to warm up. Then they take turns at making `count` more. */
export async function costsOf(subjects: readonly Omit<Subject, "close">[], count: number): Promise<Cost[]> {
  for (const { discord, act } of subjects) await inTurn(discord, count, act);
  const costs = subjects.map((): Cost => ({ cpuMs: 0, requests: 0, files: 0, kb: 0 }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, { discord, bot, act }] of subjects.entries()) {
      const cost = costs[index] as Cost;
      const stop = discord.onRequest(({ body = "", files }) => {
        cost.requests += 1 / count;
        cost.files += files.length / count;
        cost.kb += files.reduce((sum, { size }) => sum + size, Buffer.byteLength(JSON.stringify(body))) / 1000 / count;
      });
      cost.cpuMs += (await cpuMsEach(discord, bot, count / ROUNDS, act)) / ROUNDS;
      stop();
    }
  }
  return costs;
}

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
  const times: number[] = [];
  const counts = { answers: 0, missed: 0, deferred: 0 };
  const waiting = new Set<Promise<unknown>>();
  let lookedAt = -Infinity;
  for (let index = 0; index < perSecond * (warmUpSeconds + seconds); index++) {
    // Timed from when it was due, so that a load which falls behind does not flatter the bot.
    const dueAt = start + (1000 * index) / perSecond;
    // All that fell due while this process was busy go out together, as they would have from Discord.
    while (dueAt > lookedAt) {
      await (dueAt > performance.now() ? sleep(Math.ceil(dueAt - performance.now())) : setImmediate());
      lookedAt = performance.now();
    }
    const answered = act().then(({ type }) => {
      counts.answers++;
      counts.missed += Number(type === "unanswered");
      counts.deferred += Number(type.startsWith("deferred"));
      if (index >= perSecond * warmUpSeconds) times.push(performance.now() - dueAt);
      waiting.delete(answered);
    });
    waiting.add(answered);
  }
  await Promise.all(waiting);
  return { ...counts, p50Ms: median(times), p99Ms: percentile(times, 0.99) };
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
