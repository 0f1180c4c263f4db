import { DiscordAPIError } from "discord.js";
import { LRUCache } from "lru-cache";
import { isBotless, stopsEditing } from "../../discord/installation.ts";
import type { Write } from "../../store/store.ts";
import { keyOf, type Table } from "../../tables/table.ts";
import type { Subscriber } from "../../tables/tables.ts";
import type { Language } from "../../texts/catalogue.ts";
import { MINUTE, SECOND } from "../../time/clock.ts";
import type { TableDisplay } from "../screens/table-display.ts";
import { type DeliveryParts, type Posted, postedKey, SUBSCRIBER, TableChannel } from "./channel.ts";
import { Panel, WATCHED_FOR } from "./panel.ts";
import { Ping } from "./ping.ts";
import { TableMessage } from "./table-message.ts";

const MAX_TABLES = 20_000;
/** Longer than any interaction token lives. */
const KEPT_FOR = 20 * MINUTE;
/** A game in real time changes faster than Discord can follow, so a message is edited unasked only this often. */
const REALTIME_GAP = 2 * SECOND;

/** The messages of one table. */
export class Posts {
  readonly channel: TableChannel;
  readonly table: TableMessage;
  readonly ping: Ping;
  private readonly solo: boolean;
  private readonly leastGap: number;
  private readonly panels = new Map<string, Panel>();
  /** When each person last moved by a control on the public table. */
  private readonly movedOnTable = new Map<string, number>();

  constructor(
    parts: DeliveryParts,
    { scope, id, solo, setup }: Pick<Table, "scope" | "id" | "solo" | "setup">,
    posted: Posted,
  ) {
    this.solo = solo;
    this.leastGap = setup.pace === "realtime" ? REALTIME_GAP : 0;
    this.channel = new TableChannel(parts, { scope, id }, posted, () => {
      this.table.doubt(false);
      for (const panel of this.panels.values()) panel.live.doubt(false);
      this.refresh();
    });
    this.table = new TableMessage(this.channel, this.leastGap);
    this.ping = new Ping(this.channel, this.table, {
      isWatching: (user) => {
        const sinceMove = parts.clock.elapsed() - (this.movedOnTable.get(user) ?? -Infinity);
        return sinceMove < WATCHED_FOR || (this.panels.get(user)?.watched ?? false);
      },
      hasPanel: (user) => this.panels.get(user)?.inUse ?? false,
    });
  }

  noteMoveOnTable(user: string): void {
    this.movedOnTable.set(user, this.channel.parts.clock.elapsed());
  }

  panel(user: string): Panel {
    const panel = this.panels.get(user) ?? new Panel(this.channel, user, () => this.refresh(), this.leastGap);
    this.panels.set(user, panel);
    return panel;
  }

  parkPanel(user: string, parked: boolean): void {
    this.panels.get(user)?.park(parked);
  }

  /** It never fails, and nothing waits for it. */
  refresh(): void {
    // A panel that a click has just brought up to date need not wait in a lane to find that out.
    const latest = this.channel.parts.store.peek<Table>(keyOf(this.channel.ref));
    for (const [user, panel] of this.panels) {
      if (!panel.inUse) this.panels.delete(user);
      else if (!latest || panel.live.held || !panel.live.shows(latest.version)) panel.live.refresh();
    }
    if (this.solo) return;
    this.table.live.refresh();
    this.ping.live.refresh();
  }
}

/** Keeps Discord showing each table's newest state. It holds in memory only what can be lost without harm. */
export class Delivery implements Subscriber {
  readonly name = SUBSCRIBER;
  private readonly posts = new LRUCache<string, Promise<Posts>>({
    max: MAX_TABLES,
    ttl: KEPT_FOR,
    ttlResolution: SECOND,
    updateAgeOnGet: true,
  });
  private tidiedAt = 0;

  constructor(private readonly parts: DeliveryParts) {}

  of(table: ConstructorParameters<typeof Posts>[1]): Promise<Posts> {
    const key = keyOf(table);
    const known = this.posts.get(key);
    if (known) return known;
    const stored = table.solo ? Promise.resolve(undefined) : this.parts.store.get<Posted>(postedKey(table));
    const posts = stored.then((posted) => new Posts(this.parts, table, posted ?? { obstacles: [] }));
    posts.catch(() => this.posts.delete(key));
    this.posts.set(key, posts);
    if (this.parts.clock.elapsed() - this.tidiedAt > MINUTE) {
      this.tidiedAt = this.parts.clock.elapsed();
      this.posts.purgeStale();
    }
    return posts;
  }

  changed(table: Table, passing: boolean): void {
    if (passing) return;
    this.parts.background.run(
      "Showing a table",
      this.of(table).then((posts) => posts.refresh()),
    );
  }

  /** For the live board, whose pages draw their own pictures. */
  async wordingOf(table: Table, language: Language, user: string): Promise<TableDisplay> {
    return (await this.of(table)).channel.showWithNews(table, { app: this.parts.app, language, pictures: true }, user);
  }

  noteLooking(table: Table, user: string, looking: boolean): void {
    const { onBoard, background } = this.parts;
    if (looking) onBoard?.arrive(table, user);
    else if (onBoard?.depart(table, user, () => background.closed || this.changed(table, false))) {
      const shown = this.of(table).then((posts) => posts.parkPanel(user, false));
      background.run("Showing a panel", shown);
    }
  }

  async notePlaying(table: Table, user: string): Promise<void> {
    const posts = await this.of(table);
    posts.parkPanel(user, posts.channel.isOnBoard(user));
  }

  async introduce(table: Table, language: Language, before?: Table): Promise<void> {
    const earlier = before && (await this.of(before)).channel.posted;
    const chosen = (await this.parts.records.profiles.settings(table.scope)).language;
    await (await this.of(table)).channel.notice(
      table,
      earlier?.obstacles ?? [],
      earlier?.language ?? chosen ?? language,
    );
  }

  /** A table must not look live for ever, so its end is sent until Discord takes it or refuses it. */
  async ended(table: Table): Promise<void> {
    if (table.solo) return;
    const posts = await this.of(table);
    const { obstacles } = posts.channel.posted;
    // What was in the way may have been put right since.
    if (stopsEditing(obstacles) && !isBotless(obstacles) && !posts.table.canShow && table.ending !== "channelGone")
      await posts.channel.update(() => ({ obstacles: [] }));
    await Promise.all([posts.table.live.refreshed(), posts.ping.live.refreshed()]).catch((err) => {
      if (!(err instanceof DiscordAPIError)) throw err;
      this.parts.log.error({ err }, "Discord refused a table's end");
    });
  }

  async forgetting(table: Table): Promise<Write[]> {
    this.posts.delete(keyOf(table));
    return [{ key: postedKey(table), value: undefined }];
  }
}
