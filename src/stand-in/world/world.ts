import { randomBytes } from "node:crypto";
import { EventEmitter } from "node:events";
import { type APIUser, SnowflakeUtil } from "discord.js";
import type { Change, StandInOptions } from "../api.ts";
import { Gateway } from "../gateway/gateway.ts";
import { Activities } from "./activities.ts";
import { Application } from "./application.ts";
import type { Channel } from "./channel.ts";
import type { Guild } from "./guild.ts";
import { Interactions } from "./interactions.ts";
import type { Message } from "./message.ts";
import type { Person } from "./person.ts";

/** discord.js only recognises ids of 17 to 19 digits, so they start there even on a clock set to 1970. */
const EARLIEST_ID_MS = Math.ceil(1e16 / 2 ** 22);

/** Everything that exists on this Discord. */
export class World {
  readonly options: Required<StandInOptions>;
  readonly bot: APIUser;
  readonly guilds = new Map<string, Guild>();
  readonly channels = new Map<string, Channel>();
  readonly people = new Map<string, Person>();
  /** The messages that somebody can see. */
  readonly messages = new Map<string, Message>();
  readonly application = new Application(this);
  readonly activities = new Activities(this);
  readonly interactions = new Interactions(this);
  readonly gateway = new Gateway(this);
  readonly events = new EventEmitter<{ change: [Change] }>().setMaxListeners(0);
  /** "127.0.0.1:PORT", once the server listens. */
  host = "";
  #idsMade = 0;

  constructor(options: StandInOptions) {
    this.options = {
      now: options.now ?? Date.now,
      rateLimits: options.rateLimits ?? true,
      latencyMs: options.latencyMs ?? 0,
      patienceMs: options.patienceMs ?? 15_000,
      keepRequests: options.keepRequests ?? 10_000,
      keepMessages: options.keepMessages ?? Number.POSITIVE_INFINITY,
      keepFiles: options.keepFiles ?? true,
      shards: options.shards ?? 1,
      heartbeatMs: options.heartbeatMs ?? 41_250,
      userInstalls: options.userInstalls ?? true,
      botId: options.botId ?? "",
      token: options.token ?? "",
      clientSecret: options.clientSecret ?? randomBytes(24).toString("base64url"),
    };
    this.options.botId ||= this.nextId();
    const id = this.options.botId;
    this.bot = { id, username: "Roost", global_name: null, discriminator: "0", avatar: null, bot: true };
    this.options.token ||= [Buffer.from(id), randomBytes(4), randomBytes(28)]
      .map((part) => part.toString("base64url"))
      .join(".");
  }

  now(): number {
    return this.options.now();
  }

  timestamp(): string {
    return new Date(this.now()).toISOString();
  }

  /** The time is `now`, wherever it has been moved. The count keeps ids apart when a moment comes twice. */
  nextId(): string {
    const time = Math.max(Math.floor(this.now()) - Number(SnowflakeUtil.epoch), EARLIEST_ID_MS);
    return String((BigInt(time) << 22n) + BigInt(this.#idsMade++ % 2 ** 21));
  }

  changed(change: Change): void {
    this.events.emit("change", change);
  }
}
