import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { z } from "zod";
import { Chance } from "../../src/games/chance.ts";
import { namedSeed } from "../../src/games/seeds.ts";
import { type Guild, StandIn } from "../../src/stand-in/index.ts";
import type { Memory } from "../support/probe.ts";
import { scratchFile } from "../support/processes.ts";
import { figure, median } from "../support/section.ts";
import { audit } from "./audit.ts";
import { closeDown, expectMove, STUCK_AFTER_MS } from "./ending.ts";
import { Faults } from "./faults.ts";
import { PASTIMES } from "./games.ts";
import { Guest, type Party } from "./guest.ts";
import { Host } from "./host.ts";
import { Journal, PROBLEMS } from "./journal.ts";
import { watch } from "./watch.ts";

const LOCALES = ["en-US", "es-ES", "pt-BR"] as const;
const INTERACTIONS_PER_FAULT = 40;
/** The kills come in this first share of the run. The rest is one life, in which memory is watched. */
const KILLING_SHARE = 0.5;
const MEMORY_SAMPLES = 20;
/** Caches are still filling in a shorter life, so its memory is reported but not judged. */
const LONG_LIFE = 30_000;
const FLAT = 1.05;

function readSettings(): { interactions: number; kills: number; seed: string } {
  const text = { type: "string" } as const;
  const whole = (least: number, most: number) => z.coerce.number().int().min(least).max(most);
  try {
    const { values } = parseArgs({ options: { interactions: text, kills: text, seed: text } });
    const schema = {
      interactions: whole(500, 1e6).default(1e5),
      kills: whole(0, 900).default(200),
      seed: z.string().default("soak"),
    };
    return z.object(schema).parse(values);
  } catch (error) {
    console.error(error instanceof z.ZodError ? z.prettifyError(error) : (error as Error).message);
    console.error("Usage: npm run soak -- [--interactions 100000] [--kills 200] [--seed TEXT]");
    return process.exit(2);
  }
}

const partiesIn = (guild: Guild): Party[] =>
  PASTIMES.flatMap((pastime) =>
    pastime.people.map((count) => ({
      pastime,
      channel: guild.addChannel({ name: `${pastime.game}-${guild.channels.length}` }),
      people: Array.from({ length: count }, (_, seat) =>
        guild.addPerson({ name: `Player ${guild.people.length}`, locale: LOCALES[seat % LOCALES.length] }),
      ),
      movedAt: performance.now(),
      moves: 0,
    })),
  );

const { interactions, kills, seed } = readSettings();
const chanceFor = (name: string): Chance => new Chance(namedSeed(`${seed} ${name}`));
const journal = new Journal();
const discord = await StandIn.start({ rateLimits: false, keepRequests: 0, keepMessages: 40 });
const guilds = LOCALES.map((locale) => discord.addGuild({ name: locale, locale }));
const parties = guilds.flatMap(partiesIn);
const host = new Host(discord, scratchFile("sqlite"), journal);
watch(discord, journal);
await host.start();
const channels = parties.map(({ channel }) => channel);
const faults = await Faults.on(discord, host.database, channels, chanceFor("faults"));

let playing = true;
const guests = parties.flatMap((party, index) =>
  party.people.map((me, seat) =>
    new Guest(me, party, host, journal, chanceFor(`${index} ${seat}`)).playWhile(() => playing),
  ),
);

const startedAt = performance.now();
const lastLife = interactions * (1 - KILLING_SHARE);
const memory: Memory[] = [];
let [injected, longestStall, tenths] = [0, 0, 0];
while (journal.interactions < interactions && longestStall < STUCK_AFTER_MS) {
  await sleep(5);
  const done = journal.interactions;
  if (host.kills < kills && done >= ((host.kills + 1) / kills) * interactions * KILLING_SHARE) {
    await faults.writesWork();
    await host.kill();
    // A life can be shorter than a game's own pauses, which start again with it. So waits are judged within one life.
    for (const party of parties) party.movedAt = performance.now();
  } else if (done > interactions - lastLife + ((memory.length + 0.5) * lastLife) / MEMORY_SAMPLES) {
    memory.push(await host.memory());
  } else if (done > injected * INTERACTIONS_PER_FAULT) {
    injected++;
    faults.injectNext();
  }
  longestStall = Math.max(longestStall, ...parties.map(({ movedAt }) => performance.now() - movedAt));
  if (done >= ((tenths + 1) * interactions) / 10)
    console.error(`${++tenths}0%: ${host.kills} kills, ${journal.problems.size} kinds of problem`);
}

await faults.end();
await Promise.all(parties.map((party) => expectMove(party, journal)));
playing = false;
await Promise.all(guests);
const admin = (guilds[0] as Guild).addPerson({ name: "Admin", admin: true });
for (const guild of guilds) guild.join(admin, { admin: true });
await Promise.all(parties.map((party) => closeDown(party, admin, journal)));
await discord.idle(500);
await host.stop();
await discord.close();
const tables = await audit(host.database, journal);

const made = [...journal.attempts.values()].flat().filter(({ outcome }) => outcome === "made").length;
const games = [...new Set(PASTIMES.map(({ game }) => game))].map((game) => {
  const all = tables.filter((table) => table.game === game);
  return `${game} ${all.length} (${all.filter(({ ending }) => ending === "finished").length} played out)`;
});
const quarter = (measure: keyof Memory, index: number): number =>
  median(
    memory.slice((index * MEMORY_SAMPLES) / 4, ((index + 1) * MEMORY_SAMPLES) / 4).map((sample) => sample[measure]),
  );
const byQuarter = (measure: keyof Memory): string =>
  [0, 1, 2, 3].map((index) => figure(quarter(measure, index))).join(", ");
const grows = lastLife >= LONG_LIFE && quarter("heapMb", 3) > FLAT * quarter("heapMb", 2);
console.log(`Seed "${seed}", ${figure((performance.now() - startedAt) / 60_000)} minutes
Interactions: ${journal.interactions}, of which ${journal.unanswered} went unanswered and ${made} were acknowledged moves
Kills: ${host.kills}
Faults: ${Array.from(faults.counts, ([name, count]) => `${count} ${name}`).join(", ")}
Games: ${games.join(", ")}
Hands checked: ${journal.hands.size}
Longest wait for a move at any table, within one life: ${figure(longestStall / 1000)} s
Memory in each quarter of the last life: heap ${byQuarter("heapMb")} MB; buffers ${byQuarter("buffersMb")} MB; resident ${byQuarter("residentMb")} MB${grows ? ": NOT FLAT" : ""}`);
for (const kind of PROBLEMS) {
  const found = journal.problems.get(kind) ?? [];
  console.log([`${kind}: ${found.length}`, ...[...new Set(found)].slice(0, 8)].join("\n  "));
}
process.exit(journal.problems.size > 0 || grows ? 1 : 0);
