import { randomBytes } from "node:crypto";
import { GatewayOpcodes } from "discord.js";

const REPLAYABLE_EVENTS = 1000;

/** A bot's identified session, which outlives a dropped connection so that it can be resumed. */
export class Session {
  readonly id = randomBytes(16).toString("hex");
  sequence = 0;
  /** The latest frames, the last of them numbered `sequence`. */
  readonly #recent: string[] = [];

  constructor(
    public connection: { sendFrame(text: string): void; close(code: number): void } | undefined,
    readonly intents: number,
    readonly shard: number,
    readonly shardCount: number,
  ) {}

  /** DMs, which have no guild, go to shard 0. */
  serves(guildId: string | undefined): boolean {
    return Number((BigInt(guildId ?? 0) >> 22n) % BigInt(this.shardCount)) === this.shard;
  }

  dispatch(event: string, data: object): void {
    const frame = JSON.stringify({ op: GatewayOpcodes.Dispatch, t: event, s: ++this.sequence, d: data });
    if (this.#recent.push(frame) > REPLAYABLE_EVENTS) this.#recent.shift();
    this.connection?.sendFrame(frame);
  }

  /** The frames after `sequence`, unless some of them are no longer kept. */
  since(sequence: number): string[] | undefined {
    const start = this.#recent.length - (this.sequence - sequence);
    return start < 0 ? undefined : this.#recent.slice(start);
  }
}
