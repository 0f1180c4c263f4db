import { setTimeout as sleep } from "node:timers/promises";
import type { Chance } from "../../src/kit/chance.ts";
import { messageOf } from "../../src/setup-error.ts";
import { shardOf } from "../../src/shards.ts";
import type { StandIn } from "../../src/stand-in/index.ts";
import { HOUR, SECOND } from "../../src/time/clock.ts";
import type { Party } from "./guest.ts";
import type { Host } from "./host.ts";
import type { Journal } from "./journal.ts";
import type { Storage } from "./storage.ts";

export const SHARDS = 2;
const ROUTES = ["callback", "/webhooks", "/channels"];
const PERMISSIONS = ["ViewChannel", "SendMessages", "AttachFiles"] as const;
const LOCKED = /database is locked|SQLITE_BUSY|lock timeout/;
const CUT_OFF =
  /terminating connection|Lost the connection to PostgreSQL|Connection terminated|connection to the database was lost|not queryable|ECONNREFUSED|EPIPE|the database system is/;
/** How long the bot may take to save its clocks, which it does every second. */
const TIME_TO_SAVE = 4 * SECOND;

interface Scene {
  discord: StandIn;
  host: Host;
  storage: Storage;
  parties: readonly Party[];
  journal: Journal;
  chance: Chance;
}

/** It resolves once it has been put right again. */
type Fault = (scene: Scene) => unknown;

/** These overlap with each other, and with kills. */
const SMALL: Record<string, Fault> = {
  "gateway drops": ({ discord }) => discord.dropGateway(),
  "429s": ({ discord, chance }) => discord.inject({ route: chance.pick(ROUTES), status: 429, times: 3 }),
  // discord.js tries a request four times, so some of these get through to the bot.
  "500s": ({ discord, chance }) =>
    discord.inject({ route: chance.pick(ROUTES), status: 500, times: chance.pick([1, 30]) }),
  "slow responses": ({ discord, chance }) =>
    discord.inject({ route: chance.pick(ROUTES), delayMs: chance.below(4000) }),
  "lost responses": ({ discord, chance }) => discord.inject({ route: chance.pick(ROUTES), loseResponse: true }),
  "deleted messages": ({ discord, parties, chance }) => {
    for (const message of chance.pick(parties).channel.messages) discord.deleteMessage(message);
  },
  "withdrawn permissions": async ({ parties, chance }) => {
    const [{ channel }, permission] = [
      chance.pick(parties.filter((party) => party.channel.guild)),
      chance.pick(PERMISSIONS),
    ];
    channel.deny(permission);
    await sleep(chance.below(3000));
    channel.allow(permission);
  },
  "spells of failing writes": ({ storage, chance }) => storage.refuseWrites(chance.below(150)),
  "brief locks": ({ storage, host, chance }) => host.excusing(LOCKED, () => storage.lock(chance.below(150))),
};

/** Checks what the bot makes of an outage that has just begun, and that is to stop the clocks of `stopped` shards only. */
async function expectOutage(
  { host, storage, journal }: Scene,
  name: string,
  stopped: number[],
  ms: number,
): Promise<void> {
  const since = performance.now();
  while (!(await host.health()).down.includes(name) && performance.now() - since < ms) await sleep(200);
  const noticedMs = performance.now() - since;
  await sleep(TIME_TO_SAVE);
  const before = await storage.clocks();
  await sleep(Math.max(TIME_TO_SAVE, since + ms - performance.now()));
  const [after, { status, down }] = [await storage.clocks(), await host.health()];
  if (noticedMs >= ms || status !== 503 || !down.includes(name))
    journal.report(
      "Outages misjudged",
      `With ${name} down, /health said ${status} and named [${down}], after ${Math.round(noticedMs)} ms`,
    );
  for (const [shard, time] of after.entries()) {
    const ran = time - (before[shard] as number);
    if (stopped.includes(shard) !== (ran === 0))
      journal.report("Outages misjudged", `With ${name} down, the clock of shard ${shard} ran for ${ran} ms`);
  }
}

const movesOffShard = (parties: readonly Party[], shard: number): number =>
  parties.reduce(
    (sum, { channel, moves }) => sum + (shardOf(channel.guild?.id ?? "", SHARDS) === shard ? 0 : moves),
    0,
  );

/** These come one at a time, so that what the bot makes of each can be checked. */
const LARGE: Record<string, Fault> = {
  // Longer than the bot waits for a lock, on either database.
  "long locks": ({ storage, host, chance }) => host.excusing(LOCKED, () => storage.lock(2400 + chance.below(600))),
  "jumps of the clock": async ({ host, chance }) => {
    const ahead = (2 + chance.below(24)) * HOUR;
    // It stays wrong until the next jump or restart.
    for (const shift of [ahead, -ahead, chance.pick([ahead, -ahead, 0])]) {
      host.shiftClock(shift);
      await sleep(1500);
    }
  },
  freezes: ({ host, chance }) => host.freeze(3000 + chance.below(4000)),
  "REST outages": (scene) =>
    scene.host.excusing(/Service Unavailable/, async () => {
      const withdraw = scene.discord.inject({ status: 503, times: Infinity });
      await expectOutage(scene, "Discord's API", [0, 1], (20 + scene.chance.below(15)) * SECOND);
      withdraw();
    }),
  "cut shards": async (scene) => {
    const { discord, parties, journal, chance } = scene;
    const shard = chance.below(SHARDS);
    const [restore, before] = [discord.cutShard(shard), movesOffShard(parties, shard)];
    await expectOutage(scene, `shard ${shard}`, [shard], (10 + chance.below(5)) * SECOND);
    if (movesOffShard(parties, shard) === before)
      journal.report("Outages misjudged", `Nobody could move while shard ${shard} was cut`);
    restore();
  },
};

const ON_POSTGRES: Record<string, Fault> = {
  "killed connections": ({ storage, host }) => host.excusing(CUT_OFF, () => storage.killConnections()),
  "restarts of the server": ({ storage, host, chance }) =>
    host.excusing(CUT_OFF, () => storage.restart(chance.below(3000))),
};

/** Faults are drawn from a bag, so that even a short run has every kind. */
function* drawn(faults: Record<string, Fault>, chance: Chance): Generator<[string, Fault], never> {
  for (;;) yield* chance.shuffle(Object.entries(faults));
}

export class Faults {
  readonly counts = new Map<string, number>();
  readonly largeKinds: number;
  private readonly running = new Set<Promise<unknown>>();
  private readonly small: Generator<[string, Fault], never>;
  private readonly large: Generator<[string, Fault], never>;

  constructor(private readonly scene: Scene) {
    const large = scene.storage.isPostgres ? { ...LARGE, ...ON_POSTGRES } : LARGE;
    this.largeKinds = Object.keys(large).length;
    this.small = drawn(SMALL, scene.chance);
    this.large = drawn(large, scene.chance);
  }

  injectSmall(): void {
    const fault = this.inject(...this.small.next().value);
    this.running.add(fault);
    fault.then(() => this.running.delete(fault));
  }

  async injectLarge(): Promise<void> {
    const { storage, host, journal } = this.scene;
    await storage.settled();
    const [name, fault] = this.large.next().value;
    await this.inject(name, fault);
    if (!(await host.recovers())) journal.report("Outages misjudged", `/health stayed at 503 after ${name}`);
  }

  /**
   * Moves that are confirmed after a lock error, but not written, are lost only if the process dies before the statement
   * that failed is run again. A short freeze lets clicks pile up, so that it is one for a batch of an unusual size.
   */
  async lockBeforeKill(): Promise<void> {
    const { storage, host, parties } = this.scene;
    await this.inject("locks before a kill", () =>
      host.excusing(LOCKED, () => storage.lock(3000, () => host.freeze(500))),
    );
    const moves = (): number => parties.reduce((sum, party) => sum + party.moves, 0);
    const [enough, since] = [moves() + 20, performance.now()];
    while (moves() < enough && performance.now() - since < 10 * SECOND) await sleep(20);
  }

  async end(): Promise<void> {
    await Promise.all(this.running);
  }

  private async inject(name: string, fault: Fault): Promise<void> {
    this.counts.set(name, (this.counts.get(name) ?? 0) + 1);
    try {
      await fault(this.scene);
    } catch (error) {
      // As when the bot never lets go of the database.
      this.scene.journal.report("Crashes, and errors that no fault explains", `Injecting ${name}: ${messageOf(error)}`);
    }
  }
}
