import type { Game } from "../kit/game.ts";
import type { GameTypes, Seed } from "../kit/rules.ts";
import { Recent } from "../recent.ts";
import type { Store, Write } from "../store/store.ts";
import { type Clock, MINUTE } from "../time/clock.ts";
import { type Background, KeyedQueue } from "../work/tasks.ts";
import type { Workers } from "../work/workers.ts";
import { type Action, attend, decide } from "./actions.ts";
import { type Stake, withoutTrace } from "./ending.ts";
import { newLobby, type Opening, start } from "./lobby.ts";
import { type OpeningLimit, OpeningLimits } from "./opening-limits.ts";
import { replayTurns } from "./replay.ts";
import { Reviews } from "./reviews.ts";
import { nextTask, type Task } from "./schedule.ts";
import { homeOf, reviewKey, TableStorage } from "./storage.ts";
import {
  type Decided,
  isPlaying,
  isRefusal,
  keyOf,
  LazyView,
  type Person,
  type Playing,
  type Position,
  type Refusal,
  seatOf,
  stepOf,
  type Table,
  type TableRef,
  truePosition,
  type View,
} from "./table.ts";
import type { Past } from "./take-back.ts";
import { Thinking } from "./thinking.ts";
import { Timekeeper } from "./timekeeper.ts";
import type { Uptime } from "./uptime.ts";

/** A restart looks at every table that changed within this long, since its last change may never have been shown. */
const RECENT = 2 * MINUTE;

const LOOKED_BACK = 20;

export interface Acted {
  table: Table;
  refusal: Refusal | null;
}

export type Opened = { table: Table; opened: boolean } | { refused: OpeningLimit };

export interface Subscriber {
  name: string;
  /** Without it, every table's end concerns it. */
  concerns?(table: Table): boolean;
  /** After each stored change, and after a restart. `passing` says that more is about to follow. It must not throw. */
  changed?(table: Table, passing: boolean): void;
  /**
   * Called after an ending until it succeeds, also across a crash, and only after the earlier subscribers have. Whatever
   * it gives to `commit` is written exactly once.
   */
  ended?(table: Table, commit: (writes: Write[]) => Promise<void>): Promise<void>;
  /** The table is about to be deleted, in one transaction with these writes. */
  forgetting?(table: Table): Promise<Write[]>;
}

export interface TableParts {
  games: readonly Game[];
  store: Store;
  clock: Clock;
  uptime: Uptime;
  workers: Pick<Workers, "run">;
  background: Background;
}

/** Every table, for every surface. One table's changes run one at a time, and each is on disk before anyone hears of it. */
export class Tables {
  readonly storage: TableStorage;
  readonly timekeeper: Timekeeper;
  readonly reviews: Reviews;
  readonly limits: OpeningLimits;
  private readonly thinking: Thinking;
  private readonly subscribers: Subscriber[] = [];
  private readonly queue = new KeyedQueue();
  /**
   * By table, the length of its log when the next player began to choose. That ends a take-back, whose refusal would
   * otherwise give away that they are deciding in secret.
   */
  private readonly begun = new Recent<number>();

  constructor(private readonly parts: TableParts) {
    this.storage = new TableStorage(parts.store);
    this.timekeeper = new Timekeeper(parts, this.storage, (ref, restarted) => this.doWhatIsDue(ref, restarted));
    this.thinking = new Thinking(parts.workers);
    this.reviews = new Reviews(parts.store, this.storage, this.thinking);
    this.limits = new OpeningLimits(this.storage, parts.clock);
  }

  subscribe(subscriber: Subscriber): void {
    this.subscribers.push(subscriber);
  }

  gameOf({ game }: { game: string }): Game {
    const found = this.parts.games.find(({ id }) => id === game);
    if (!found) throw new Error(`No game is called ${game}`);
    return found;
  }

  get(ref: TableRef): Promise<Table | undefined> {
    return this.storage.get(ref);
  }

  /** The channel's latest table, which may be over. */
  inChannel(scope: string, channel: string): Promise<Table | undefined> {
    return this.storage.at(scope, homeOf({ scope, channel, solo: false, game: "", host: "" }));
  }

  /** The latest game of one kind that was played to any end in a channel, whatever has been opened there since. */
  async lastPlayed(scope: string, channel: string, game: string): Promise<Table | undefined> {
    const ended = await this.storage.endedAt(homeOf({ scope, channel, solo: false, game, host: "" }), LOOKED_BACK);
    return ended.find((table) => table.game === game && table.play);
  }

  /** A person's latest solo game of one kind, which may be over. */
  soloOf(scope: string, game: string, host: string): Promise<Table | undefined> {
    return this.storage.at(scope, homeOf({ scope, channel: "", solo: true, game, host }));
  }

  /** Whether a table holds its channel. One that this release cannot play does not, and its record is left alone. */
  isGoing(table: Table): boolean {
    return !table.ending && !this.timekeeper.isFailing(table) && this.faultIn(table) === null;
  }

  /** What a person, or with none anyone at all, may know of a game. Null in the lobby. */
  view<T extends GameTypes>(table: Table, user = ""): View<T> | null {
    return table.play && new LazyView(table, table.play, this.gameOf(table).rules, seatOf(table, user));
  }

  /** The deal and the position after each turn, with nothing hidden, so only of a game that is over. */
  async replay(table: Table): Promise<Position[] | null> {
    const { play } = table;
    if (!play || !table.ending) return null;
    return replayTurns(table, play, this.gameOf(table).rules, () => this.storage.logOf(table, play));
  }

  /** A seed that is the same for a whole scope on one day, and for no other scope. */
  dailySeed(scope: string, game: Game, day: string, options: unknown): Promise<Seed> {
    const { store } = this.parts;
    // It is kept, so that an upgrade cannot change it before midnight.
    const key = `${scope}:${game.id}:daily`;
    return this.queue.run(key, async () => {
      const kept = await store.get<{ day: string; seed: Seed }>(key);
      if (kept?.day === day) return kept.seed;
      const seed = await this.thinking.deal(game, options, `${store.secret} ${scope} ${game.id} ${day}`);
      await store.write([{ key, value: { day, seed } }]);
      return seed;
    });
  }

  /** Opens a table, unless its channel or solo player has one going. Resolves to whichever they then have. */
  open(opening: Opening, passing = false): Promise<Opened> {
    const { scope, host } = opening;
    const home = homeOf({ ...opening, host: host.id });
    const opened = async (): Promise<Opened> => {
      const current = await this.storage.at(scope, home);
      if (current && (this.isGoing(current) || current.id === opening.id)) return { table: current, opened: false };
      const refused = !opening.fixture && (await this.limits.count(opening));
      if (refused) return { refused };
      const game = this.gameOf(opening);
      const atOnce = opening.solo || opening.startAtOnce;
      const seed = atOnce && (opening.seed ?? (await this.thinking.deal(game, opening.setup.options)));
      const now = this.parts.uptime.now(scope);
      const lobby = newLobby(opening, now);
      const started = seed ? start(lobby, game.rules, host.id, seed, now) : lobby;
      return { table: await this.save(null, isRefusal(started) ? lobby : started, [], passing), opened: true };
    };
    return this.queue.run(`${scope}:opener:${host.id}`, () => this.queue.run(home, opened));
  }

  /**
   * The one way to change a table. `person` is null for what is nobody's doing, and `passing` goes to the subscribers.
   * Resolves to nothing if there is no such table.
   */
  act(ref: TableRef, person: Person | null, action: Action, passing = false): Promise<Acted | undefined> {
    return this.queue.run(keyOf(ref), async () => {
      const stored = await this.get(ref);
      if (!stored) return undefined;
      const goesBack = action.type === "takeBack" || action.type === "answerTakeBack";
      const informed = goesBack ? { ...action, past: await this.pastOf(stored) } : action;
      const [game, now] = [this.gameOf(stored), this.parts.uptime.now(ref.scope)];
      const attended = person ? attend(stored, game, person, now) : stored;
      const decided = decide(attended, game, person, informed, now);
      if (person && action.type === "move" && decided === attended) this.noteBegun(attended, person);
      const [table, refusal] = isRefusal(decided) ? [attended, decided] : [decided, null];
      return { table: table === stored ? stored : await this.save(stored, table, [], passing), refusal };
    });
  }

  /** What an action would lead to, without doing it. */
  preview(table: Table, person: Person, action: Action): Decided {
    const [game, now] = [this.gameOf(table), this.parts.uptime.now(table.scope)];
    return decide(attend(table, game, person, now), game, person, action, now);
  }

  /** What ending or leaving a game would cost. Null if it needs no question. */
  stakeOf(table: Table, person: Person, action: Action): Stake | null {
    const after = this.preview(table, person, action);
    if (isRefusal(after) || !after.play) return null;
    if (!after.ending) return action.type === "end" ? "vote" : null;
    const standing = after.standings[seatOf(after, person.id)];
    return standing ? (standing.place === 1 ? "win" : "loss") : "nothing";
  }

  /** The hint is noted on the table before anyone sees it. */
  async hint<T extends GameTypes>(
    ref: TableRef,
    person: Person,
    step?: number,
  ): Promise<(Acted & { hint?: T["hint"] }) | undefined> {
    const allowed = await this.act(ref, person, { type: "hint", step });
    if (!allowed || allowed.refusal) return allowed;
    const [table, game] = [allowed.table as Playing, this.gameOf(allowed.table)];
    const seat = seatOf(table, person.id);
    const hint = await this.thinking.hint(table, game, seat);
    // The game may have moved on meanwhile.
    const taken = await this.act(ref, person, { type: "hint", step: stepOf(table, game.rules, seat), hint }, true);
    return taken && { ...taken, hint };
  }

  /** Has one subscriber handle an ending now, if it has not yet. */
  announce(ref: TableRef, name: string): Promise<void> {
    return this.queue.run(`${keyOf(ref)}:${name}`, async () => {
      const table = await this.get(ref);
      if (!table?.unheard.includes(name)) return;
      const heard = (current: Table): Table =>
        current.unheard.includes(name)
          ? { ...current, unheard: current.unheard.filter((other) => other !== name) }
          : current;
      const commit = (writes: Write[]): Promise<void> => this.amend(ref, heard, writes);
      await this.subscribers.find((subscriber) => subscriber.name === name)?.ended?.(table, commit);
      await commit([]);
    });
  }

  /** Takes a person's name and id out of a table, once they have left it. A solo game goes altogether. */
  async erase(ref: TableRef, user: string): Promise<void> {
    const table = await this.get(ref);
    if (!table) return this.storage.unlist(ref);
    if (table.solo) return this.forget(table);
    const review = { key: reviewKey(table, seatOf(table, user)), value: undefined };
    return this.amend(ref, (current) => withoutTrace(current, user), [review]);
  }

  private noteBegun(table: Table, { id }: Person): void {
    if (!table.play) return;
    const [{ state, undo }, seat] = [truePosition(table.play), seatOf(table, id)];
    if (undo && undo.seat !== seat && this.gameOf(table).rules.waitingFor(state).includes(seat))
      this.begun.set(keyOf(table), table.play.logged);
  }

  private async pastOf(table: Table): Promise<Past> {
    if (!isPlaying(table)) return { log: [], begun: false };
    const { play } = table;
    const begunAt = this.begun.get(keyOf(table));
    return { log: await this.storage.logOf(table, play), begun: begunAt === play.logged };
  }

  /** What keeps this release from playing a table: a game that it does not know, or a fault in that game's code. */
  private faultIn(table: Table): unknown {
    try {
      const views = table.ending ? [] : table.players.map(({ id }) => this.view(table, id));
      for (const view of views) void [view?.own, view?.public, view?.waiting];
      if (!table.ending) this.gameOf(table);
      return null;
    } catch (error) {
      return error;
    }
  }

  private taskOf(table: Table): Task {
    return nextTask(table, () => this.gameOf(table));
  }

  private dueAt(table: Table, now: number): number {
    const shownBy = table.changedAt + RECENT;
    try {
      return Math.min(this.taskOf(table).at, now < shownBy && !table.ending ? shownBy : Infinity);
    } catch {
      // The timekeeper meets the same fault, and reports it.
      return now;
    }
  }

  private amend(ref: TableRef, change: (table: Table) => Table, writes: Write[]): Promise<void> {
    return this.queue.run(keyOf(ref), async () => {
      const stored = await this.get(ref);
      const table = stored && change(stored);
      if (stored && table && table !== stored) await this.save(stored, table, writes, false);
    });
  }

  private async save(before: Table | null, changed: Table, writes: Write[], passing: boolean): Promise<Table> {
    const now = this.parts.uptime.now(changed.scope);
    const ends = changed.ending && !before?.ending;
    const unheard = ends
      ? this.subscribers.flatMap((each) => (each.ended && each.concerns?.(changed) !== false ? each.name : []))
      : changed.unheard;
    const next = { ...changed, unheard, changedAt: now, version: changed.version + 1 };
    const dueAt = this.dueAt(next, now);
    const table = await this.storage.save(before, next, dueAt, writes).catch((error) => {
      // It may have been written all the same.
      this.timekeeper.recheck(next);
      throw error;
    });
    this.timekeeper.wakeAt(table, dueAt);
    // Tasks in a row, such as the moves of a computer's turn, are worth showing only as one change.
    for (const subscriber of this.subscribers) subscriber.changed?.(table, passing || (dueAt <= now && !table.ending));
    return table;
  }

  private async forget(table: Table): Promise<void> {
    const writes = await Promise.all(this.subscribers.map((subscriber) => subscriber.forgetting?.(table) ?? []));
    await this.queue.run(homeOf(table), () =>
      this.queue.run(keyOf(table), () => this.storage.remove(table, writes.flat())),
    );
  }

  private async doWhatIsDue(ref: TableRef, restarted: boolean): Promise<number | null> {
    const now = (): number => this.parts.uptime.now(ref.scope);
    let table = await this.get(ref);
    if (table && !table.ending && restarted) {
      // The clocks stand still while the bot is down, so a task that is this late could not be done.
      const late = isPlaying(table) && this.taskOf(table).at < now() - RECENT;
      table = (await this.act(ref, null, { type: "resume", late }))?.table;
      if (table) for (const subscriber of this.subscribers) subscriber.changed?.(table, false);
    }
    for (; table && this.parts.uptime.runs(ref.scope); table = await this.get(ref)) {
      const task = this.taskOf(table);
      if (task.at > now()) break;
      await this.perform(table, task);
    }
    return this.queue.run(keyOf(ref), async () => {
      const current = await this.get(ref);
      const dueAt = current ? this.dueAt(current, now()) : null;
      // A table that is being played keeps its early row, which spares its moves a write.
      if (dueAt === null) await this.storage.unlist(ref);
      else if (dueAt > now() + RECENT) await this.storage.postpone(ref, dueAt);
      return dueAt;
    });
  }

  private async perform(table: Table, task: Task): Promise<void> {
    if (task.type === "announce") return this.announce(table, table.unheard[0] as string);
    if (task.type === "forget") return this.forget(table);
    // Nobody's time runs out at a table that cannot be shown to them.
    const fault = task.type === "tick" || task.type === "computerMoves" ? null : this.faultIn(table);
    if (fault) throw fault;
    const game = this.gameOf(table);
    const move =
      task.type === "computerMoves" ? await this.thinking.move(table as Playing, game, task.seat) : undefined;
    const acted = await this.act(table, null, { type: "task", task, version: table.version, move });
    if (acted?.refusal) throw new Error(`The computer's move was refused: ${JSON.stringify(acted.refusal)}`);
  }
}
