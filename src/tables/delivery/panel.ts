import { DiscordAPIError } from "discord.js";
import type { Look } from "../../discord/installation.ts";
import { LiveMessage } from "../../discord/live-message.ts";
import type { Lease } from "../../discord/messages.ts";
import type { PrivateScreen } from "../../discord/screen.ts";
import type { Visit } from "../../discord/visit.ts";
import type { Roost } from "../../roost.ts";
import { MINUTE } from "../../time/clock.ts";
import { stepOf } from "../model/moves.ts";
import { type Play, seatOf, type Table, type TableRef } from "../model/table.ts";
import { type PanelMode, panelScreen } from "../screens/panel.ts";
import { Stage } from "../screens/stage.ts";
import { tidyAway } from "./channel.ts";

/** Someone who has not touched their panel for this long is probably looking elsewhere. */
export const WATCHED_FOR = 5 * MINUTE;

interface Opened {
  /** Its `message` is empty while the panel is only promised. */
  lease: Lease<"private">;
  look: Look;
  touchedAt: number;
  /** What the player last asked to see, and at which of their steps. */
  mode: PanelMode;
  step: number;
  notice: string;
  version: number;
}

/** One player's private message. It refreshes by itself for as long as their last click's token lives. */
export class Panel {
  readonly live: LiveMessage;
  private opened: Opened | null = null;

  constructor(
    private readonly roost: Roost,
    private readonly ref: TableRef,
    private readonly user: string,
    private readonly onLost: () => void,
    refreshEvery: number,
  ) {
    this.live = new LiveMessage(roost, () => this.redraw(), refreshEvery);
  }

  get inUse(): boolean {
    return this.live.held || this.current() !== null;
  }

  get watched(): boolean {
    const opened = this.current();
    return opened !== null && this.roost.clock.now() - opened.touchedAt < WATCHED_FOR;
  }

  /** Keeps an interaction's token, to hand this player their panel unasked once the game has started. */
  promise(visit: Visit): void {
    if (this.current()?.lease.message) return;
    this.opened = this.opening(visit, { audience: "private", message: "", ...visit.reply.followUps });
  }

  /** Answers an interaction with the panel. If that makes a new message, the earlier panel is cleared away. */
  async showBy(visit: Visit, table: Table, play: Play, mode: PanelMode, notice: string): Promise<void> {
    const step = stepOf(table, this.roost.tabletops.of(table).rules, seatOf(table, this.user));
    const wanted = { look: visit.look, mode, step, notice, version: table.version };
    const screen = this.screenOf(table, play, wanted);
    let replaced: Lease<"private"> | undefined;
    await this.live.write(table.version, screen, async () => {
      const lease = await visit.reply.show(screen);
      replaced = visit.reply.source === "private" ? undefined : this.current()?.lease;
      this.opened = Object.assign(this.opening(visit, lease), wanted);
    });
    if (replaced?.message) await tidyAway(this.roost, this.roost.messages.deleteLeased(replaced));
  }

  /** Stops refreshing it, and with `remove` also clears it away. */
  async close(remove = false): Promise<void> {
    const lease = this.current()?.lease;
    this.opened = null;
    if (remove && lease?.message) await tidyAway(this.roost, this.roost.messages.deleteLeased(lease));
  }

  private opening(visit: Visit, lease: Lease<"private">): Opened {
    return { lease, look: visit.look, touchedAt: this.roost.clock.now(), mode: {}, step: 0, notice: "", version: 0 };
  }

  private current(): Opened | null {
    return this.opened && this.opened.lease.expiresAt > this.roost.clock.now() ? this.opened : null;
  }

  private screenOf(table: Table, play: Play, wanted: Omit<Opened, "lease" | "touchedAt">): PrivateScreen {
    const seat = seatOf(table, this.user);
    // After a refusal of unknown cause, only a panel without a picture is sure to get through and say so.
    const mayAttach = !table.obstacles.includes("AttachFiles") && !table.obstacles.includes("Refused");
    const look = mayAttach ? wanted.look : { ...wanted.look, pictures: false };
    const stage = new Stage(table, this.roost.tabletops.of(table), look, this.roost.uptime);
    const mode = stepOf(table, stage.tabletop.rules, seat) === wanted.step ? wanted.mode : {};
    return panelScreen(stage, play, seat, mode, table.version === wanted.version ? wanted.notice : "");
  }

  private async redraw(): Promise<void> {
    const table = await this.roost.tables.get(this.ref);
    const opened = this.current();
    if (!opened || !table?.play || table.ending === "channelGone" || this.live.shows(table.version)) return;
    if (seatOf(table, this.user) < 0) return this.close();
    const { messages } = this.roost;
    const screen = this.screenOf(table, table.play, opened);
    try {
      await this.live.writeIfChanged(table.version, screen, async () => {
        if (opened.lease.message) await messages.editLeased(opened.lease, screen);
        else opened.lease = { ...opened.lease, message: await messages.followUp(opened.lease.token, screen) };
      });
    } catch (error) {
      if (!(error instanceof DiscordAPIError)) throw error;
      // Dismissed, expired or out of reach: from now on this player needs a ping.
      this.roost.log[error.status === 400 ? "warn" : "debug"]({ err: error }, "Could not refresh a panel");
      if (this.opened === opened) await this.close();
      this.onLost();
    }
  }
}
