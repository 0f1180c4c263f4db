import { RESTJSONErrorCodes as Code } from "discord.js";
import { LiveMessage } from "../../discord/live-message.ts";
import { errorCode, isDeadToken, type Lease } from "../../discord/messages.ts";
import { stopsEditing, stopsPosting } from "../../discord/permissions.ts";
import type { Reply } from "../../discord/reply.ts";
import type { PublicScreen } from "../../discord/screen.ts";
import type { Roost } from "../../roost.ts";
import { KeyedQueue } from "../../work/keyed-queue.ts";
import { keys } from "../keys.ts";
import { isPlaying, type Table, type TableRef } from "../model/table.ts";
import { boardScreen } from "../screens/board.ts";
import { noteRefusal, publicStage, tidyAway } from "./channel.ts";

/** Posting anew also wakes an archived thread. */
const NEEDS_REPOST: readonly (number | undefined)[] = [Code.UnknownMessage, Code.InvalidActionOnArchivedThread];

const adoptions = new KeyedQueue();

/** Whether a table differs from an earlier one only by moves within a turn. */
const onlyMovedOn = (before: Table | null, table: Table): boolean =>
  before?.play != null &&
  isPlaying(table) &&
  table.play.midTurn &&
  table.play.turnStartedAt === before.play.turnStartedAt &&
  table.version - before.version === table.play.logged - before.play.logged;

/** The one public message of a table. */
export class Board {
  readonly live: LiveMessage;
  /** Edits through it cost none of the bot's 50 requests a second. */
  private lease: Lease<"public"> | null = null;
  private drawn: Table | null = null;

  constructor(
    private readonly roost: Roost,
    private readonly ref: TableRef,
    private readonly refreshEvery: number,
  ) {
    this.live = new LiveMessage(roost, () => this.redraw(), refreshEvery);
  }

  messageId(): Promise<string | undefined> {
    return this.roost.store.get<string>(keys.board(this.ref));
  }

  /** Edits the message even if nothing has changed, which finds out whether it was deleted. */
  doubt(): void {
    this.live.forget();
    this.drawn = null;
  }

  /** Answers an interaction with the table, as a new message that takes over from the old one. */
  async postBy(reply: Reply, table: Table): Promise<void> {
    const screen = this.screenOf(table);
    await this.live.write(table.version, screen, async () => {
      const lease = await reply.post(screen);
      await this.adopt(table, lease.message, lease, () => true);
    });
    this.drawn = table;
  }

  /** Answers a click on the table itself. */
  async updateBy(reply: Reply, table: Table): Promise<void> {
    const screen = this.screenOf(table);
    await this.live.write(table.version, screen, async () => {
      this.lease = await reply.update(screen);
    });
    this.drawn = table;
  }

  private screenOf(table: Table): PublicScreen {
    return boardScreen(publicStage(this.roost, table));
  }

  private liveLease(): Lease<"public"> | null {
    return this.lease && this.lease.expiresAt > this.roost.clock.now() ? this.lease : null;
  }

  private async redraw(): Promise<void> {
    const table = await this.roost.tables.get(this.ref);
    if (!table || this.live.shows(table.version) || table.ending === "channelGone" || stopsEditing(table.obstacles))
      return;
    // The bot's own allowance decides how many tables it can hold, so it is spent once a turn.
    if (!this.liveLease() && !this.refreshEvery && onlyMovedOn(this.drawn, table)) return;
    const screen = this.screenOf(table);
    try {
      await this.live.writeIfChanged(table.version, screen, () => this.send(table, screen));
      this.drawn = table;
    } catch (error) {
      await noteRefusal(this.roost, table, error);
    }
  }

  private async send(table: Table, screen: PublicScreen): Promise<void> {
    const message = await this.messageId();
    try {
      if (message) return await this.edit(table, message, screen);
    } catch (error) {
      if (!NEEDS_REPOST.includes(errorCode(error))) throw error;
    }
    if (stopsPosting(table.obstacles)) return;
    const posted = await this.roost.messages.post(table.channel, screen, message ?? table.id);
    // Someone may have brought the table down meanwhile, and then theirs stays.
    await this.adopt(table, posted, null, (current) => current === message);
  }

  private async edit(table: Table, message: string, screen: PublicScreen): Promise<void> {
    const lease = this.liveLease();
    try {
      if (lease) return await this.roost.messages.editLeased(lease, screen);
    } catch (error) {
      if (!isDeadToken(error)) throw error;
      this.lease = null;
    }
    await this.roost.messages.edit(table.channel, message, screen);
  }

  /** Makes a new message the table's, if it may replace the current one, and clears away whichever is left over. */
  private async adopt(
    table: Table,
    message: string,
    lease: Lease<"public"> | null,
    replaces: (current: string | undefined) => boolean,
  ): Promise<void> {
    const key = keys.board(table);
    const spare = await adoptions.run(key, async () => {
      const current = await this.messageId();
      if (current === message || replaces(current)) this.lease = lease;
      if (current === message) return undefined;
      if (!replaces(current)) return message;
      await this.roost.store.write([{ key, value: message }]);
      return current;
    });
    if (spare) await tidyAway(this.roost, this.roost.messages.delete(table.channel, spare));
  }
}
