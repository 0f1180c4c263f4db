import { RESTJSONErrorCodes as Code } from "discord.js";
import { errorCode, type Messages, type Sent, unless } from "../../discord/messages.ts";
import { isForbidden, nonceOf, type Places } from "../../discord/places.ts";
import type { PublicScreen } from "../../discord/screen.ts";
import { Recent } from "../../recent.ts";
import type { Records } from "../../records/records.ts";
import type { Agenda } from "../../store/agenda.ts";
import type { Opening } from "../../tables/lobby.ts";
import { KEPT_AFTER_END } from "../../tables/schedule.ts";
import type { Tables } from "../../tables/tables.ts";
import type { Language } from "../../texts/catalogue.ts";
import { type Clock, DAY, HOUR, MINUTE, SECOND } from "../../time/clock.ts";
import type { Nights } from "../../tournaments/nights.ts";
import { close, expiresAt, keepTime } from "../../tournaments/progress.ts";
import {
  isRefusal,
  pendingTables,
  type Tournament,
  type TournamentRef,
  withPairing,
} from "../../tournaments/tournament.ts";
import { TOURNAMENT_JOB, type Tournaments } from "../../tournaments/tournaments.ts";
import { KeyedQueue } from "../../work/tasks.ts";
import type { Delivery } from "../delivery/delivery.ts";
import { TournamentDisplay } from "./screens.ts";

/** Discord limits edits of a message that is over an hour old, without announcing it. */
const OLD = { after: HOUR - MINUTE, gap: 3 * SECOND };
/** A refusal is tried again after as long as it has lasted, within these bounds. */
const RETRY = { least: 5 * SECOND, most: HOUR };
const GIVEN_UP_AFTER = 7 * DAY;
/** A round is looked over this often, in case one of its tables has been lost. */
const LOOKED_OVER = HOUR;

export interface DirectorParts {
  tournaments: Tournaments;
  nights: Nights;
  tables: Tables;
  records: Records;
  delivery: Delivery;
  messages: Messages;
  places: Places;
  agenda: Agenda;
  clock: Clock;
}

type Pending = ReturnType<typeof pendingTables>[number];

const keyOf = ({ scope, id }: TournamentRef): string => `${scope} ${id}`;

/** Makes Discord and the tables match each stored tournament. Every step is safe to repeat, so a crash costs nothing. */
export class Director {
  private readonly queue = new KeyedQueue();
  private readonly shown = new Recent<{ content: string; at: number }>(2000);

  constructor(private readonly parts: DirectorParts) {
    parts.agenda.on(TOURNAMENT_JOB, (job) => this.queue.run(keyOf(job), () => this.attend(job)));
  }

  display(tournament: Tournament, language?: Language): TournamentDisplay {
    return new TournamentDisplay(
      tournament,
      this.parts.tables.gameOf(tournament),
      this.parts.records.profiles,
      language,
    );
  }

  /** Opens a tournament whose message is an answer, unless its channel has one going. Resolves to whichever it then has. */
  open(wanted: Tournament, post: (screen: PublicScreen) => Promise<Sent>): Promise<Tournament> {
    return this.queue.run(keyOf(wanted), async () => {
      const tournament = await this.parts.tournaments.open(wanted);
      if (tournament !== wanted) return tournament;
      const screen = await this.display(tournament).board();
      await this.note(tournament, { message: (await post(screen)).message });
      this.remember(tournament, screen);
      return tournament;
    });
  }

  private note(ref: TournamentRef, change: Partial<Tournament>): Promise<unknown> {
    return this.parts.tournaments.change(ref, (tournament) => ({ ...tournament, ...change }));
  }

  private async post(channel: string, screen: PublicScreen, nonce: string): Promise<string> {
    await this.parts.places.roomIn(channel);
    return this.parts.messages.post(channel, screen, nonce);
  }

  private async announce(channel: string, screen: PublicScreen, nonce: string): Promise<true> {
    await this.parts.places.roomIn(channel);
    await this.parts.messages.announce(channel, screen, nonce);
    return true;
  }

  private remember(ref: TournamentRef, { components }: PublicScreen): void {
    this.shown.set(keyOf(ref), { content: JSON.stringify(components), at: this.parts.clock.elapsed() });
  }

  private async attend(ref: TournamentRef): Promise<number | null> {
    const { tournaments, nights, clock } = this.parts;
    const tournament = await tournaments.change(ref, keepTime);
    if (isRefusal(tournament)) return null;
    const { scope, channel, endedAt, hinderedSince } = tournament;
    const forgottenAt = (endedAt ?? Infinity) + KEPT_AFTER_END;
    if (clock.now() >= forgottenAt) return tournaments.forget(tournament).then(() => null);
    if (endedAt) await this.closeLobbies(tournament);
    try {
      return Math.min(await this.work(tournament), forgottenAt);
    } catch (error) {
      const gone = errorCode(error) === Code.UnknownChannel;
      if (!gone && !isForbidden(error)) throw error;
      const lasted = clock.now() - (hinderedSince ?? clock.now());
      if (gone || lasted >= GIVEN_UP_AFTER) {
        if (gone || !endedAt) await nights.stop(scope, channel);
        await tournaments.change(ref, (current, now) => close(current, "cancelled", now));
        return Math.min(forgottenAt, clock.now() + KEPT_AFTER_END);
      }
      if (!hinderedSince) await this.note(ref, { hinderedSince: clock.now() });
      return clock.now() + Math.min(RETRY.most, Math.max(RETRY.least, lasted));
    }
  }

  /** It opens one table at a time, so that the standings keep up and a shutdown need not wait. */
  private async work(tournament: Tournament): Promise<number> {
    const { tournaments, tables, clock } = this.parts;
    const { scope, id, channel, role, ending, played, startsAt } = tournament;
    const display = this.display(tournament);
    const redrawAt = await this.show(display);
    if (role && !ending) {
      await this.announce(channel, display.roleCall(role), nonceOf(id, "role"));
      await this.note(tournament, { role: undefined });
    }
    if (ending === "finished" && !tournament.announced) await this.announceChampion(display);
    for (const pending of ending ? [] : pendingTables(tournament)) {
      const table = await tables.get({ scope, id: pending.id });
      // It ended while the tournament's record was set aside.
      if (table?.ending && !table.unheard.includes(tournaments.name)) await tournaments.ended(table);
      if (table) continue;
      await this.openTable(display, pending);
      if (tournament.hinderedSince) await this.note(tournament, { hinderedSince: undefined });
      return 0;
    }
    if (tournament.hinderedSince) await this.note(tournament, { hinderedSince: undefined });
    if (ending || played.length > 0) return Math.min(redrawAt, ending ? Infinity : clock.now() + LOOKED_OVER);
    return Math.min(redrawAt, startsAt && startsAt > clock.now() ? startsAt : expiresAt(tournament));
  }

  /** Resolves to when it must be drawn again, if it had to wait. */
  private async show(display: TournamentDisplay): Promise<number> {
    const { messages, places, clock } = this.parts;
    const { tournament } = display;
    const { id, channel, message, createdAt, ending } = tournament;
    const [screen, shown] = [await display.board(), this.shown.get(keyOf(tournament))];
    if (JSON.stringify(screen.components) === shown?.content) return Infinity;
    const wait = (shown?.at ?? -Infinity) + OLD.gap - clock.elapsed();
    if (wait > 0 && clock.now() - createdAt > OLD.after) return clock.now() + wait;
    this.shown.delete(keyOf(tournament));
    await places.roomIn(channel);
    const edited =
      message && (await messages.edit(channel, message, screen).then(() => true, unless(Code.UnknownMessage)));
    // A new message is edited once more, since after a crash its nonce may have led to one that shows something older.
    if (edited || ending) this.remember(tournament, screen);
    else await this.note(tournament, { message: await this.post(channel, screen, nonceOf(id, message)) });
    return Infinity;
  }

  private async announceChampion(display: TournamentDisplay): Promise<void> {
    const { id, channel } = display.tournament;
    const post = async (pictures: boolean): Promise<true> =>
      this.announce(channel, await display.champion(pictures), nonceOf(id, "champion"));
    if (!(await post(true).catch(unless(Code.MissingPermissions)))) await post(false);
    await this.note(display.tournament, { announced: true });
  }

  private async openTable(display: TournamentDisplay, pending: Pending): Promise<void> {
    const { tournaments, tables, delivery, messages, places } = this.parts;
    const { tournament } = display;
    const { scope, channel, game, options, pace, language, entrants, played } = tournament;
    const { id, round, number, seats } = pending;
    const { screen, name } = await display.anchor(pending);
    const hangFrom = (thread: string | undefined): Promise<unknown> =>
      tournaments.change(tournament, (current) => withPairing(current, round, number, { thread }));
    const thread = pending.thread ?? (await this.post(channel, screen, nonceOf(id, "thread")));
    if (!pending.thread) await hangFrom(thread);
    const made = await places
      .startThread(channel, thread, name, pace === "relaxed")
      .then(() => true, unless(Code.UnknownMessage));
    if (!made) return void (await hangFrom(undefined));
    // Someone may have left or been erased while Discord was being asked.
    const latest = (await tournaments.get(tournament))?.entrants ?? entrants;
    const people = seats.flatMap((entrant) => (latest[entrant]?.id ? latest[entrant] : []));
    const opening: Opening = {
      ...{ scope, id, game, channel: thread, solo: false, host: { id: "", name: "" } },
      setup: { options, pace, hints: false, first: people[0]?.id ?? null },
      guests: Object.fromEntries(people.map((person) => [person.id, person.out ? "declined" : "invited"])),
      fixture: { tournament: tournament.id, round, number, final: played.at(-1)?.final ?? false },
    };
    await (await delivery.of(opening)).channel.update(() => ({ language }));
    const result = await tables.open(opening);
    if ("table" in result && result.table.id === id) return;
    // Someone has taken the empty thread for a game of their own.
    await messages.delete(channel, thread).catch(unless(Code.UnknownMessage));
    await hangFrom(undefined);
  }

  /** Games that have begun are played out as ordinary ones. */
  private async closeLobbies(tournament: Tournament): Promise<void> {
    const { tables } = this.parts;
    const refs = pendingTables(tournament).map(({ id }) => ({ scope: tournament.scope, id }));
    for (const table of await tables.storage.getAll(refs))
      if (!table.play) await tables.act(table, null, { type: "close", ending: "cancelled" });
  }
}
