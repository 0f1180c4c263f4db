import { setFlagsFromString } from "node:v8";
import { startCluster } from "../../test/postgres/cluster.ts";
import { cubirdsTaps } from "../clicks/play.ts";
import { roundRobin, seat } from "../cubirds/tables.ts";
import { compareLoad, underLoad } from "../support/measures.ts";
import { type Act, Rig } from "../support/rig.ts";
import { atMost, figure, minutes, type Row, ratioRow, type Section } from "../support/section.ts";

/** The stand-in's own full collections hold up every click, and count against the bot. These settings make them rare. */
function rigForLongLoad(database?: string): Promise<Rig> {
  setFlagsFromString("--heap-growing-percent=600 --no-allocation-site-pretenuring");
  return Rig.start({ rateLimits: true, keepFiles: false }, database);
}

const BUSY = "500 tables, 50 clicks a second, a fifth against experts";

async function busyTables(rig: Rig): Promise<Act> {
  const withPeople = await cubirdsTaps(rig, 400);
  const withExperts = roundRobin(await seat(rig, 100, 1, true, { level: "expert" }), (table) => table.tap());
  let clicks = 0;
  return () => (clicks++ % 5 === 0 ? withExperts() : withPeople());
}

const busy: Section = {
  name: "load-busy",
  long: true,
  async *run() {
    const rig = await Rig.start({ rateLimits: true });
    const load = { perSecond: 50, warmUpSeconds: 10, seconds: 30 };
    const { ours, bare, peakMb, cores } = await compareLoad(rig, load, 500, await busyTables(rig));
    const refused = rig.discord.refusals.length;
    await rig.close();
    yield {
      what: `${BUSY}: missed deadlines`,
      result: `${ours.missed} of ${ours.answers}; ${ours.deferred} deferred, ${refused} requests refused`,
      target: atMost(ours.missed, 0),
    };
    yield ratioRow(`${BUSY}: p99 from click to answer`, ours.p99Ms, bare.p99Ms, 5);
    yield ratioRow(`${BUSY}: p50`, ours.p50Ms, bare.p50Ms);
    yield {
      what: `${BUSY}: peak memory`,
      result: `${figure(peakMb)} MB, on ${figure(cores)} cores`,
      target: atMost(peakMb, 300, " MB"),
    };
  },
};

/** Keeps up a load, and reads the bot's resident memory at the end of each sixth of it. No collection is forced. */
async function* sustained(
  what: string,
  rig: Rig,
  act: Act,
  perSecond: number,
  seconds: number,
  canKeepUp = true,
): AsyncGenerator<Row> {
  const before = await rig.bot.usage();
  const resident: number[] = [];
  let apologies = 0;
  rig.onRefusal = () => apologies++;
  const refusals = new Map<string, number>();
  rig.discord.onRequest(({ method, route, status }) => {
    const reason = `${method} ${route} (${status})`;
    if (status >= 400) refusals.set(reason, (refusals.get(reason) ?? 0) + 1);
  });
  const read = async (): Promise<void> => {
    const { residentMb, cpuMs } = await rig.bot.usage();
    resident.push(residentMb);
    console.error(`${figure(residentMb)} MB, ${figure(cpuMs / 1000)} s of CPU, ${apologies} turned away`);
  };
  const reading = setInterval(read, (1000 * seconds) / 6);
  const [start, ownCpu] = [performance.now(), process.cpuUsage()];
  const { answers, missed, deferred, p50Ms, p99Ms } = await underLoad({ perSecond, warmUpSeconds: 10, seconds }, act);
  clearInterval(reading);
  const elapsedMs = performance.now() - start;
  const { cpuMs, peakMb } = await rig.bot.usage();
  const { user, system } = process.cpuUsage(ownCpu);
  const refused = [...refusals].map(([reason, count]) => `${count} ${reason}`).join(", ") || "no";
  await rig.close();
  yield {
    what: `${what}, for ${figure(seconds / 60)} minutes: from click to answer`,
    result: `p50 ${figure(p50Ms)} ms, p99 ${figure(p99Ms)} ms at ${figure((1000 * answers) / elapsedMs)} a second; of ${answers}, ${missed} missed, ${deferred} deferred and ${apologies} turned away; ${refused} requests refused`,
    target: canKeepUp
      ? { text: "p99 at most 250 ms, and none turned away", met: p99Ms <= 250 && apologies === 0 }
      : undefined,
  };
  yield {
    what: `${what}: resident MB as it went`,
    result: `${resident.map(figure).join(", ")}; at most ${figure(peakMb)}`,
    target:
      perSecond <= 50
        ? atMost(peakMb, 300, " MB")
        : {
            text: "at most 5% more at the end than after two thirds",
            met: (resident.at(-1) ?? 0) <= 1.05 * (resident[3] ?? 0),
          },
  };
  yield {
    what: `${what}: cores used by the bot, and by the stand-in with its players`,
    result: `${figure((cpuMs - before.cpuMs) / elapsedMs)} and ${figure((user + system) / 1000 / elapsedMs)}`,
  };
}

const memory: Section = {
  name: "load-hour",
  long: true,
  async *run() {
    const rig = await rigForLongLoad();
    yield* sustained(BUSY, rig, await busyTables(rig), 50, 60 * minutes(60));
  },
};

const capacity = (["sqlite", "postgres"] as const).map(
  (database): Section => ({
    name: `load-capacity-${database}`,
    long: true,
    async *run() {
      const cluster = database === "postgres" ? await startCluster() : null;
      try {
        const rig = await rigForLongLoad(await cluster?.newDatabase());
        const act = await cubirdsTaps(rig, 2000);
        yield* sustained("2,000 tables, 300 clicks a second", rig, act, 300, 60 * minutes(20));
      } finally {
        cluster?.remove();
      }
    },
  }),
);

/** More work than can be done, of two kinds. Only memory is judged: it must stop growing. */
const overloads = [
  { name: "backlog", perSecond: 300, editMs: 2000, length: 9 },
  { name: "flood", perSecond: 600, editMs: 0, length: 4 },
].map(
  ({ name, perSecond, editMs, length }): Section => ({
    name: `load-${name}`,
    long: true,
    async *run() {
      const rig = await rigForLongLoad();
      const act = roundRobin(await seat(rig, 2000, 2, true), (table) => table.tap(), { impatient: true });
      rig.discord.inject({ method: "PATCH", delayMs: editMs, times: Infinity });
      const what = `2,000 tables, ${perSecond} clicks a second${editMs ? `, with edits that take ${editMs} ms` : ""}`;
      yield* sustained(what, rig, act, perSecond, 60 * minutes(length), false);
    },
  }),
);

const SERVERS_PER_SHARD = 2500;
const CHANNELS_PER_SERVER = 30;

const idle: Section = {
  name: "load-idle",
  async *run() {
    const rig = await Rig.start();
    const empty = await rig.bot.memory();
    for (let server = 0; server < SERVERS_PER_SHARD; server++) {
      const guild = rig.discord.addGuild({ name: `Server ${server}` });
      while (guild.channels.length < CHANNELS_PER_SERVER)
        guild.addChannel({ name: `channel-${guild.channels.length}` });
    }
    await rig.restart();
    const full = await rig.bot.memory();
    await rig.close();
    yield {
      what: "A full shard of 2,500 idle servers with 30 channels each, against none",
      result: `${figure(full.residentMb)} MB against ${figure(empty.residentMb)} MB; ready in ${figure(rig.bot.startUpMs / 1000)} s`,
    };
  },
};

export const LOAD_SECTIONS = [busy, idle, memory, ...capacity, ...overloads];
