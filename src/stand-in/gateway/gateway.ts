import { type APIGatewayBotInfo, GatewayCloseCodes as Close, GatewayIntentBits as Intent } from "discord.js";
import type { Guild, World } from "../world/model.ts";
import type { Session } from "./session.ts";

const DAY_MS = 24 * 3600_000;
const STARTS_A_DAY = 1000;

export class Gateway {
  readonly sessions = new Map<string, Session>();
  readonly #cuts = new Set<{ shard: number }>();
  #starts: number[] = [];

  constructor(private readonly world: World) {}

  get url(): string {
    return `ws://${this.world.host}`;
  }

  get connected(): boolean {
    const live = [...this.sessions.values()].filter((session) => session.connection);
    return new Set(live.map((session) => session.shard)).size === live[0]?.shardCount;
  }

  info(): APIGatewayBotInfo {
    const { shards } = this.world.options;
    const remaining = this.startsLeft();
    const reset_after = DAY_MS - (this.world.now() - (this.#starts[0] ?? this.world.now()));
    // All shards may identify at once, which spares a test 5 s for each.
    const session_start_limit = { total: STARTS_A_DAY, remaining, reset_after, max_concurrency: shards };
    return { url: this.url, shards, session_start_limit };
  }

  startsLeft(): number {
    this.#starts = this.#starts.filter((time) => this.world.now() - time < DAY_MS);
    return STARTS_A_DAY - this.#starts.length;
  }

  guildsOf(session: Session): Guild[] {
    return [...this.world.guilds.values()].filter((guild) => guild.hasBot && session.serves(guild.id));
  }

  begin(session: Session): void {
    // A live session on the same shard stays: as on Discord, two processes then both get every event.
    for (const old of this.sessions.values()) {
      if (!old.connection && old.shard === session.shard) this.sessions.delete(old.id);
    }
    this.sessions.set(session.id, session);
    this.#starts.push(this.world.now());
    const { bot } = this.world;
    const guilds = this.guildsOf(session);
    session.dispatch("READY", {
      v: 10,
      user: bot,
      application: { id: bot.id, flags: 0 },
      session_id: session.id,
      resume_gateway_url: this.url,
      shard: [session.shard, session.shardCount],
      guilds: guilds.map(({ id }) => ({ id, unavailable: true })),
    });
    if (session.intents & Intent.Guilds) for (const guild of guilds) session.dispatch("GUILD_CREATE", guild.fullJson());
    this.world.changed({ kind: "connection" });
  }

  /** Returns whether any session took the event. One that is waiting to resume gets it then. */
  dispatch(guildId: string | undefined, event: string, data: object): boolean {
    const intent = intentFor(event, guildId);
    let taken = false;
    for (const session of this.sessions.values()) {
      if ((session.intents & intent) !== intent || !session.serves(guildId)) continue;
      if (event === "INTERACTION_CREATE" && this.isCut(session.shard)) continue;
      session.dispatch(event, data);
      taken = true;
    }
    return taken;
  }

  drop(code: number): void {
    for (const session of this.sessions.values()) session.connection?.close(code);
  }

  cut(shard: number): () => void {
    const cut = { shard };
    this.#cuts.add(cut);
    for (const session of this.sessions.values()) {
      if (session.shard === shard) session.connection?.close(Close.UnknownError);
    }
    return () => this.#cuts.delete(cut);
  }

  isCut(shard: number): boolean {
    return [...this.#cuts].some((cut) => cut.shard === shard);
  }
}

function intentFor(event: string, guildId: string | undefined): number {
  if (event === "INTERACTION_CREATE") return 0;
  if (event.startsWith("MESSAGE_")) return guildId ? Intent.GuildMessages : Intent.DirectMessages;
  return Intent.Guilds;
}
