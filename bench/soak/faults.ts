import { setTimeout as sleep } from "node:timers/promises";
import type { Chance } from "../../src/games/chance.ts";
import type { Channel, StandIn } from "../../src/stand-in/index.ts";
import { backendAt, type Connection } from "../../src/store/backend.ts";

const ROUTES = ["callback", "/webhooks", "/channels"];
const PERMISSIONS = ["ViewChannel", "SendMessages", "AttachFiles"] as const;

interface Scene {
  discord: StandIn;
  channel: Channel;
  database: Connection;
  chance: Chance;
}

/** Each resolves once it has been put right again. */
const FAULTS: Record<string, (scene: Scene) => unknown> = {
  "gateway drops": ({ discord }) => discord.dropGateway(),
  "429s": ({ discord, chance }) => discord.inject({ route: chance.pick(ROUTES), status: 429, times: 3 }),
  // discord.js tries a request four times, so some of these get through to the bot.
  "500s": ({ discord, chance }) =>
    discord.inject({ route: chance.pick(ROUTES), status: 500, times: chance.pick([1, 30]) }),
  "slow responses": ({ discord, chance }) =>
    discord.inject({ route: chance.pick(ROUTES), delayMs: chance.below(4000) }),
  "lost responses": ({ discord, chance }) => discord.inject({ route: chance.pick(ROUTES), loseResponse: true }),
  "deleted messages": ({ discord, channel }) => {
    for (const message of channel.messages) discord.deleteMessage(message);
  },
  "withdrawn permissions": async ({ channel, chance }) => {
    const permission = chance.pick(PERMISSIONS);
    channel.deny(permission);
    await sleep(chance.below(3000));
    channel.allow(permission);
  },
  "spells of failing writes": async ({ database, chance }) => {
    await database.query(
      "CREATE TRIGGER IF NOT EXISTS fail BEFORE INSERT ON keyv BEGIN SELECT RAISE(ABORT, 'injected write failure'); END",
    );
    await sleep(chance.below(150));
    await database.query("DROP TRIGGER IF EXISTS fail");
  },
};

export class Faults {
  readonly counts = new Map(Object.keys(FAULTS).map((name) => [name, 0]));
  private readonly running = new Set<Promise<unknown>>();
  private bag: string[] = [];

  private constructor(
    private readonly scene: Omit<Scene, "channel">,
    private readonly channels: readonly Channel[],
  ) {}

  static async on(discord: StandIn, path: string, channels: readonly Channel[], chance: Chance): Promise<Faults> {
    const database = (await (await backendAt(path)).connect()) as Connection;
    return new Faults({ discord, database, chance }, channels);
  }

  /** Drawn from a bag, so that even a short run has every kind. */
  injectNext(): void {
    const { chance } = this.scene;
    if (this.bag.length === 0) this.bag = chance.shuffle(Object.keys(FAULTS));
    const name = this.bag.pop() as string;
    this.counts.set(name, (this.counts.get(name) ?? 0) + 1);
    const fault = Promise.resolve(FAULTS[name]?.({ ...this.scene, channel: chance.pick(this.channels) }));
    this.running.add(fault);
    fault.then(() => this.running.delete(fault));
  }

  /** A bot that cannot write refuses to start, so a restart waits for this. */
  async writesWork(): Promise<void> {
    await this.scene.database.query("DROP TRIGGER IF EXISTS fail");
  }

  async end(): Promise<void> {
    await Promise.all(this.running);
    await this.scene.database.close();
  }
}
