import { GatewayCloseCodes as Close, GatewayIntentBits as Intent, GatewayOpcodes as Op } from "discord.js";
import type { WebSocket } from "ws";
import { z } from "zod";
import type { World } from "../world/world.ts";
import { Session } from "./session.ts";

const ALL_INTENTS = Object.values(Intent).reduce<number>((all, bit) => (typeof bit === "number" ? all | bit : all), 0);
const PRIVILEGED = Intent.GuildMembers | Intent.GuildPresences | Intent.MessageContent;
const AFTER_LOGIN = [Op.PresenceUpdate, Op.VoiceStateUpdate, Op.RequestGuildMembers];
const ENDS_SESSION = [1000, 1001, Close.InvalidSeq, Close.SessionTimedOut];

const frame = z.object({ op: z.number(), d: z.unknown() });
const identify = z.object({
  token: z.string(),
  intents: z.number().int(),
  shard: z.tuple([z.number().int(), z.number().int()]).default([0, 1]),
});
const resume = z.object({ token: z.string(), session_id: z.string(), seq: z.number().int() });
const memberRequest = z.object({
  guild_id: z.string(),
  user_ids: z.union([z.string(), z.array(z.string()).max(100)]).optional(),
  nonce: z
    .string()
    .refine((nonce) => Buffer.byteLength(nonce) <= 32)
    .optional()
    .catch(undefined),
});

/** One WebSocket, speaking the gateway protocol. */
export class Connection {
  #session: Session | undefined;
  #window = { start: 0, frames: 0 };
  readonly #silence: NodeJS.Timeout;

  constructor(
    private readonly world: World,
    private readonly socket: WebSocket,
    version: string | null,
  ) {
    const { heartbeatMs } = world.options;
    this.#silence = setTimeout(() => this.close(Close.SessionTimedOut), heartbeatMs * 2);
    socket.on("message", (data: Buffer) => this.#receive(data));
    socket.on("error", () => socket.terminate());
    socket.on("close", (code) => this.#detach(code));
    if (version === "10") this.#send(Op.Hello, { heartbeat_interval: heartbeatMs });
    else this.close(Close.InvalidAPIVersion);
  }

  sendFrame(text: string): void {
    const { latencyMs } = this.world.options;
    if (latencyMs > 0) setTimeout(() => this.socket.send(text), latencyMs);
    else this.socket.send(text);
  }

  close(code: number): void {
    this.#detach(code);
    this.socket.close(code, Close[code]);
  }

  #send(op: Op, d: unknown): void {
    this.sendFrame(JSON.stringify({ op, d, s: null, t: null }));
  }

  #detach(code: number): void {
    clearTimeout(this.#silence);
    const session = this.#session;
    if (!session) return;
    this.#session = undefined;
    session.connection = undefined;
    if (ENDS_SESSION.includes(code)) this.world.gateway.sessions.delete(session.id);
    this.world.changed({ kind: "connection" });
  }

  #receive(data: Buffer): void {
    if (this.socket.readyState !== this.socket.OPEN) return;
    let failure: Close | undefined;
    try {
      failure = data.length > 4096 ? Close.DecodeError : this.#handle(frame.parse(JSON.parse(data.toString())));
    } catch (error) {
      if (!(error instanceof SyntaxError || error instanceof z.ZodError)) throw error;
      failure = Close.DecodeError;
    }
    if (failure) this.close(failure);
  }

  /** Returns the code to close with, if the frame breaks a rule. */
  #handle({ op, d }: z.infer<typeof frame>): Close | undefined {
    if (this.#tooFast()) return Close.RateLimited;
    if (op === Op.Heartbeat) {
      this.#silence.refresh();
      this.#send(Op.HeartbeatAck, null);
      return undefined;
    }
    if (op === Op.Identify) return this.#session ? Close.AlreadyAuthenticated : this.#identify(identify.parse(d));
    if (op === Op.Resume) return this.#session ? Close.AlreadyAuthenticated : this.#resume(resume.parse(d));
    if (op === Op.RequestGuildMembers && this.#session) return this.#sendMembers(this.#session, memberRequest.parse(d));
    if (!AFTER_LOGIN.includes(op)) return Close.UnknownOpcode;
    return this.#session ? undefined : Close.NotAuthenticated;
  }

  /** The whole list needs a privileged intent: without it no chunk comes, and no error either. */
  #sendMembers(session: Session, { guild_id, user_ids, nonce }: z.infer<typeof memberRequest>): undefined {
    const guild = this.world.guilds.get(guild_id);
    if (!user_ids || !guild?.hasBot || !session.serves(guild_id)) return;
    const ids = [...new Set([user_ids].flat())];
    const members = ids.flatMap((id) => guild.member(id) ?? []);
    const not_found = ids.filter((id) => !guild.member(id));
    session.dispatch("GUILD_MEMBERS_CHUNK", { guild_id, members, not_found, nonce, chunk_index: 0, chunk_count: 1 });
  }

  #tooFast(): boolean {
    const now = Date.now();
    if (now - this.#window.start >= 60_000) this.#window = { start: now, frames: 0 };
    return ++this.#window.frames > 120 && this.world.options.rateLimits;
  }

  #accepts(token: string): boolean {
    return token.replace(/^Bot /, "") === this.world.options.token;
  }

  #identify({ token, intents, shard: [shard, shardCount] }: z.infer<typeof identify>): Close | undefined {
    const { gateway } = this.world;
    if (!this.#accepts(token) || gateway.startsLeft() === 0) return Close.AuthenticationFailed;
    if (shard < 0 || shard >= shardCount) return Close.InvalidShard;
    if (intents & ~ALL_INTENTS) return Close.InvalidIntents;
    if (intents & PRIVILEGED) return Close.DisallowedIntents;
    if (gateway.isCut(shard)) return Close.UnknownError;
    const session = new Session(this, intents, shard, shardCount);
    if (gateway.guildsOf(session).length > 2500) return Close.ShardingRequired;
    this.#session = session;
    gateway.begin(session);
    return undefined;
  }

  #resume({ token, session_id, seq }: z.infer<typeof resume>): Close | undefined {
    if (!this.#accepts(token)) return Close.AuthenticationFailed;
    const session = this.world.gateway.sessions.get(session_id);
    if (session && this.world.gateway.isCut(session.shard)) return Close.UnknownError;
    if (session && seq > session.sequence) return Close.InvalidSeq;
    const missed = session?.since(seq);
    if (!session || !missed) {
      this.#send(Op.InvalidSession, false);
      return undefined;
    }
    session.connection?.close(Close.UnknownError);
    session.connection = this;
    this.#session = session;
    for (const text of missed) this.sendFrame(text);
    session.dispatch("RESUMED", {});
    this.world.changed({ kind: "connection" });
    return undefined;
  }
}
