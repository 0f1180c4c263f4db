import { LiveMessage } from "../../discord/live-message.ts";
import { stopsPosting } from "../../discord/permissions.ts";
import { wantingPing } from "../../players/preferences.ts";
import type { Roost } from "../../roost.ts";
import { keys } from "../keys.ts";
import { deadlineOf } from "../model/schedule.ts";
import { isHere, isPlaying, type Playing, pacedSeats, type TableRef, truePosition } from "../model/table.ts";
import { pingScreen } from "../screens/ping.ts";
import { noteRefusal, publicStage, tidyAway } from "./channel.ts";

/** The ping that stands in the channel. It is stored, so that a restart neither repeats it nor leaves it behind. */
interface Sent {
  message: string;
  turn: number;
  reminder: boolean;
}

/** Calls people to their turn: once if they are not watching, and once more before the deadline. */
export class Ping {
  private readonly live: LiveMessage;

  constructor(
    private readonly roost: Roost,
    private readonly ref: TableRef,
    private readonly isWatching: (user: string) => boolean,
  ) {
    this.live = new LiveMessage(roost, () => this.update().catch((error) => noteRefusal(roost, ref, error)));
  }

  refresh(): void {
    this.live.refresh();
  }

  private async update(): Promise<void> {
    const { messages, store, tables, tabletops } = this.roost;
    const key = keys.ping(this.ref);
    const [table, sent] = await Promise.all([tables.get(this.ref), store.get<Sent | null>(key)]);
    if (!table || table.ending === "channelGone") return;
    const playing = isPlaying(table) ? table : null;
    const { rules, turnless } = tabletops.of(table);
    const turn = playing && (turnless ? 0 : rules.turn(playing.play.open.state));
    const standing = sent?.turn === turn ? sent : null;
    const next = playing && turn !== null ? await this.send(playing, turn, standing) : null;
    if (next === (sent ?? null)) return;
    await store.write([{ key, value: next }]);
    if (sent) await tidyAway(this.roost, messages.delete(table.channel, sent.message));
  }

  /** The ping that should stand now, posting it if it is new. */
  private async send(table: Playing, turn: number, standing: Sent | null): Promise<Sent | null> {
    const waiting = pacedSeats(this.roost.tabletops.of(table).rules, truePosition(table.play));
    const awaited = table.players
      .filter((player, seat) => waiting.includes(seat) && isHere(player))
      .map(({ id }) => id);
    if (awaited.length === 0) return null;
    const { urgency } = table.play;
    // Without turns, someone whose panel has stopped refreshing, as after a restart, is called at any moment.
    const midTurn = table.play.midTurn && !this.roost.tabletops.of(table).turnless;
    const reminder = urgency === "closing";
    const absent = urgency === "fresh" ? awaited.filter((user) => !midTurn && !this.isWatching(user)) : awaited;
    const users = await wantingPing(this.roost.store, table.scope, absent, reminder);
    const called = standing && (standing.reminder || !reminder);
    if (called || users.length === 0 || stopsPosting(table.obstacles)) return standing;
    const screen = pingScreen(publicStage(this.roost, table), users, reminder ? deadlineOf(table) : null);
    const message = await this.roost.messages.post(table.channel, screen, `${table.id}-${turn}-${Number(reminder)}`);
    return { message, turn, reminder };
  }
}
