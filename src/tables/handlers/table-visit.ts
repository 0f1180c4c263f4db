import { DiscordAPIError } from "discord.js";
import { isUnanswerable } from "../../discord/messages.ts";
import { obstaclesOf } from "../../discord/permissions.ts";
import { noticeScreen, text } from "../../discord/screen.ts";
import type { Visit } from "../../discord/visit.ts";
import type { Posts } from "../delivery/posts.ts";
import { noticeObstacles, noticePerson } from "../model/arrival.ts";
import { type Decided, isRefusal, notPlaying, type Refusal, seatOf, type Table } from "../model/table.ts";
import { boardPart } from "../screens/board.ts";
import type { PanelMode } from "../screens/panel.ts";
import { refusalText } from "../screens/refusals.ts";
import { Stage } from "../screens/stage.ts";
import { obstacleLine } from "../screens/status.ts";
import type { Rules, Tabletop } from "../tabletop.ts";

const REMEMBERED_INTERACTIONS = 6;

/** One interaction at one table: changes it, and answers. */
export class TableVisit {
  readonly tabletop: Tabletop;
  readonly posts: Posts;
  /** Whether the click came from the public table message. */
  onBoard = false;

  private constructor(
    readonly visit: Visit,
    /** As of the latest `change`. */
    public table: Table,
  ) {
    this.tabletop = visit.roost.tabletops.of(table);
    this.posts = visit.roost.delivery.of(table);
  }

  /** The person gets their answer first; only then are the table's other messages brought up to date. */
  static async run(visit: Visit, table: Table, handle: (at: TableVisit) => Promise<unknown>): Promise<void> {
    const at = new TableVisit(visit, table);
    const { board } = at.posts;
    const { interaction } = visit;
    const clicked = visit.reply.source === "public" && interaction.isMessageComponent() && interaction.message.id;
    at.onBoard = clicked !== false && clicked === (await board.messageId());
    const work = (): Promise<unknown> => at.posts.panel(at.user).live.hold(() => handle(at));
    try {
      await (at.onBoard ? board.live.hold(work) : work());
    } finally {
      visit.roost.delivery.publish(at.table);
    }
  }

  get user(): string {
    return this.visit.interaction.user.id;
  }

  get rules(): Rules {
    return this.tabletop.rules;
  }

  get stage(): Stage {
    return new Stage(this.table, this.tabletop, this.visit.look, this.visit.roost.uptime);
  }

  /** Notes that this person is here and what the bot may do in the channel, then applies `decide`. */
  async change(decide: (table: Table, now: number) => Decided = (table) => table): Promise<Refusal | null> {
    const { roost, interaction } = this.visit;
    const changed = await roost.tables.change(
      this.table,
      (table) => {
        if (table.handled.includes(interaction.id)) return { refused: "repeated" };
        const now = roost.uptime.now();
        const decided = decide(table, now);
        if (isRefusal(decided) || decided === table) return decided;
        return {
          ...decided,
          activeAt: now,
          handled: [...table.handled, interaction.id].slice(-REMEMBERED_INTERACTIONS),
        };
      },
      (table) => this.arriveAt(table),
    );
    if (!changed) return { refused: "over" };
    this.table = changed.table;
    return changed.refusal;
  }

  refuse(refusal: Refusal): Promise<unknown> {
    return this.tell(refusalText(this.stage, refusal, this.user));
  }

  tell(notice: string): Promise<unknown> {
    return this.visit.reply.tell([notice, obstacleLine(this.stage)].filter(Boolean).join("\n"));
  }

  /** Shows a change where it was asked for: on the table if that was clicked, else in a private notice. */
  async confirm(notice = ""): Promise<void> {
    try {
      if (this.onBoard) return await this.posts.board.updateBy(this.visit.reply, this.table);
    } catch (error) {
      // The change is made even if the table cannot be edited just now, as in an archived thread.
      if (!(error instanceof DiscordAPIError) || isUnanswerable(error)) throw error;
    }
    await this.tell(notice || "✅");
  }

  /** Like `confirm`, but a player who did not click on the table gets their panel. */
  confirmInPanel(notice: string): Promise<unknown> {
    const hasPanel = this.table.play && !this.table.ending && seatOf(this.table, this.user) >= 0;
    return hasPanel && !this.onBoard ? this.showPanel({}, notice) : this.confirm(notice);
  }

  /** Like `confirm`, but the notice takes the place of this person's panel. */
  async closePanel(notice: string): Promise<void> {
    const fromPanel = this.visit.reply.source === "private";
    await (fromPanel ? this.visit.reply.show(noticeScreen(notice)) : this.confirm(notice));
    await this.posts.panel(this.user).close(!fromPanel);
  }

  postBoard(): Promise<void> {
    const { board } = this.posts;
    return board.live.hold(() => board.postBy(this.visit.reply, this.table));
  }

  /** Onlookers get the public table, in their own language and display. */
  showPanel(mode: PanelMode = {}, notice = ""): Promise<unknown> {
    const { table, visit } = this;
    if (!table.play) return this.refuse(notPlaying(table));
    const player = table.players[seatOf(table, this.user)];
    if (player && (table.solo || player.presence !== "left"))
      return this.posts.panel(this.user).showBy(visit, table, table.play, mode, notice);
    const { stage } = this;
    const why = text(refusalText(stage, { refused: player ? "left" : "notSeated" }, this.user));
    return visit.reply.show({ audience: "private", accent: this.tabletop.accent, ...boardPart(stage, [why]) });
  }

  private arriveAt(table: Table): Table {
    const { roost, interaction, person, channel, serverLanguage: language } = this.visit;
    const now = roost.uptime.now();
    const greeted = noticePerson(table, this.rules, person, now);
    if (table.solo || channel !== table.channel || table.ending) return greeted;
    return noticeObstacles(
      language === table.language ? greeted : { ...greeted, language },
      obstaclesOf(interaction),
      now,
    );
  }
}
