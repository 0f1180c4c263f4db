import { type APIComponentInContainer, ButtonStyle } from "discord.js";
import { LRUCache } from "lru-cache";
import { withoutEmoji } from "../../discord/fit.ts";
import type { Display } from "../../discord/installation.ts";
import { isBotless, NEEDED, type Obstacle, stopsPosting } from "../../discord/installation.ts";
import {
  type Button,
  type ButtonLook,
  button,
  inertText,
  LIMITS,
  plainText,
  section,
  small,
  text,
} from "../../discord/screen.ts";
import type { Game, Scene, TableScene } from "../../kit/game.ts";
import type { GameTypes, Seat } from "../../kit/rules.ts";
import { seatMark } from "../../kit/seat-marks.ts";
import type { Stake } from "../../tables/ending.ts";
import { leastSeats, MOST_GUESTS } from "../../tables/lobby.ts";
import { closesAt, deadlineOf, hostYieldsAt, isRunningLate } from "../../tables/schedule.ts";
import {
  type Fixture,
  isBetweenPeople,
  isFriendly,
  isHere,
  isPaused,
  isPlaying,
  isPresent,
  NO_SEAT,
  type Player,
  type Playing,
  type Refusal,
  seatOf,
  type Table,
  type View,
  votesCast,
  votesNeeded,
} from "../../tables/table.ts";
import { yetToAllow } from "../../tables/take-back.ts";
import type { Uptime } from "../../tables/uptime.ts";
import { type Between, catalogue, type Language, listOf, type Texts } from "../../texts/catalogue.ts";

/** It leaves the rest of a message room within Discord's limit. */
const LONGEST_STORY = LIMITS.text / 4;

/** Every screen names every player. */
const inertNames = new LRUCache<string, string>({ max: 5000, memoMethod: (name) => inertText(name) });

export const TABLE_TEXTS = catalogue("tables");
export type ButtonLabel = Between<Parameters<Texts<"tables">>[0], "button-">;

export function playerName(player: Player, language: Language, clean: (name: string) => string): string {
  const texts = TABLE_TEXTS.in(language);
  if (player.level) return texts("computer", { number: player.name, level: texts(`level-${player.level}`) });
  return player.name === "" ? texts("erased-player") : clean(player.name);
}

export const permissionNames = (
  names: readonly Between<Parameters<Texts<"tables">>[0], "permission-">[],
  language: Language,
): string =>
  listOf(
    language,
    names.map((name) => `**${TABLE_TEXTS.in(language)(`permission-${name}`)}**`),
  );

/** What to ask for, or "" when nothing is in the way. */
function obstacleAdvice(obstacles: readonly Obstacle[], language: Language): string {
  const texts = TABLE_TEXTS.in(language);
  if (obstacles.includes("LockedThread")) return texts("obstacle-locked");
  if (obstacles.includes("Refused")) return texts("obstacle-refused");
  const missing = NEEDED.filter((name) => obstacles.includes(name));
  return missing.length > 0 ? texts("obstacle-missing", { permissions: permissionNames(missing, language) }) : "";
}

export interface Shown {
  table: Table;
  game: Game;
  /** The subcommand that opens the game's lobby. */
  lobby: string;
  /** Null in the lobby. */
  view: View | null;
  obstacles: readonly Obstacle[];
  /** Its message can be seen by one person only. */
  hidden: boolean;
  uptime: Uptime;
  /** Whether live boards are served. */
  hasBoards?: boolean;
}

/** A table as one reader is about to see it, with the lines and controls that its screens share. */
export class TableDisplay {
  readonly table: Table;
  readonly game: Game;
  readonly view: View | null;
  readonly texts: Texts<"tables">;
  /** Each seat's mark and name, safe in a message. */
  readonly names: string[];
  /** What the game did to the records, once they have counted it. */
  news: string[] = [];
  /** It is the reader's turn at another table. */
  awaitedElsewhere = false;
  private readonly labels: string[];

  constructor(
    private readonly shown: Shown,
    readonly display: Display,
  ) {
    const { table } = shown;
    this.table = table;
    this.game = shown.game;
    this.view = shown.view;
    this.texts = TABLE_TEXTS.in(display.language);
    this.labels = table.players.map((player) => this.nameOf(player));
    this.names = table.players.map((player, seat) => {
      const name = playerName(player, display.language, (typed) => inertNames.memo(typed));
      return table.solo && table.players.length === 1 ? name : `${seatMark(seat).emoji}\u00a0${name}`;
    });
  }

  get title(): string {
    return this.game.title(this.display.language);
  }

  get hasComputer(): boolean {
    return this.game.computer !== undefined;
  }

  get isExercise(): boolean {
    return this.game.records.isExercise?.(this.table.setup.options) ?? false;
  }

  /** Not everyone there has Roost's commands. */
  get botless(): boolean {
    return isBotless(this.shown.obstacles);
  }

  /** For someone who has left a game that goes on. */
  rejoinButton(): Button {
    return this.button("join", "rejoin", { style: ButtonStyle.Primary });
  }

  nameOf(player: Player): string {
    return playerName(player, this.display.language, plainText);
  }

  /** `over` is whether the view is of the game's last position. */
  scene<V>(view: V, over = this.table.ending !== null): Scene<V> {
    const startedAt = this.table.play?.startedAt ?? 0;
    // Not spread: in Node 20 that gives each scene a shape of its own, which slows all the code that reads it.
    const { app, language, pictures } = this.display;
    const { names, labels } = this;
    const placed = over ? this.table.standings.flatMap((standing) => standing?.place ?? []) : [];
    const places = placed.length === names.length ? placed : null;
    return { app, language, pictures, view, names, labels, places, when: (time) => this.when(startedAt + time) };
  }

  /** `playable` is for the table's own message, while the game runs. */
  tableScene(view: View, playable: boolean): TableScene<GameTypes> {
    const moveId = (move: unknown, seat: Seat): string =>
      this.id("move", view.step(seat), this.game.rules.formatMove(move));
    const { events } = view;
    return Object.assign(this.scene(view.public), { events, playable, moveId, panelId: this.id("panel", "game") });
  }

  /** Shown by each client as "in 2 minutes", and kept current there. */
  when(time: number): string {
    return `<t:${Math.round(this.shown.uptime.toWall(this.table.scope, time) / 1000)}:R>`;
  }

  mention(subcommand: string): string {
    return this.display.app.mention(`${this.game.id} ${subcommand}`, this.display.language);
  }

  id(action: string, ...details: (string | number)[]): string {
    return [this.game.id, this.table.id, action, ...details].join(":");
  }

  button(action: string, label: ButtonLabel, look?: ButtonLook, ...details: (string | number)[]): Button {
    return button(this.id(action, ...details), this.texts(`button-${label}`), look);
  }

  rulesButton(): Button {
    return button(`${this.game.id}:rules`, this.texts("button-rules"), { emoji: "📖" });
  }

  /** None where no board is served. */
  boardButton(): Button[] {
    return this.shown.hasBoards ? [this.button("board", "board", { emoji: "🖥️" })] : [];
  }

  /** The live board's button stands beside the title, where it costs less than half a row. */
  heading(title: string, ...lines: (string | false)[]): APIComponentInContainer[] {
    const [board] = this.boardButton();
    if (!board) return [text(`### ${title}`, ...lines)];
    return [section(withoutEmoji(board), `### ${title}`), ...(lines.some(Boolean) ? [text(...lines)] : [])];
  }

  anotherButton(): Button {
    return this.button("another", "another", { style: ButtonStyle.Primary, emoji: "🧵" });
  }

  standingsButton({ tournament }: Fixture): Button {
    return button(`tournament:standings:${tournament}`, this.texts("button-standings"), { emoji: "🏆" });
  }

  obstacleLine(): string {
    const { obstacles } = this.shown;
    if (obstacles.length === 0 || this.table.ending) return "";
    if (this.botless)
      return this.table.play ? "" : small(this.texts(this.shown.hidden ? "obstacle-hidden" : "obstacle-no-bot"));
    const meanwhile = this.texts(stopsPosting(obstacles) ? "obstacle-clocks-stopped" : "obstacle-no-pictures");
    const advice = `${obstacleAdvice(obstacles, this.display.language)} ${meanwhile}`;
    return stopsPosting(obstacles) ? advice : small(advice);
  }

  /** Whose turn it is and until when, and who is absent; or how the table ended, where the game's result does not say. */
  statusLines(): string[] {
    const { table, texts, view } = this;
    if (table.ending) return [...this.endingLines(), ...this.news].filter(Boolean);
    // News of the others would move the buttons of someone who plays against the clock.
    if (!isPlaying(table) || !view || (view.hurried && !isPaused(table))) return [];
    const missed = this.namesOf((player) => isPresent(player) && player.missed > 0);
    const [away, silent, left] = ["away", "silent", "left"].map((kind) =>
      this.namesOf(({ presence }) => presence === kind),
    );
    const votes = votesCast(table);
    return [
      this.takeBackLine(table, view) || (isFriendly(table) && view.seat === NO_SEAT && small(texts("status-friendly"))),
      missed && small(texts("status-missed", missed)),
      away && small(texts("status-away", away)),
      silent && small(texts("status-silent", silent)),
      left && small(texts("status-left", { ...left, computer: this.hasComputer })),
      isRunningLate(table) && small(texts("status-last-call", { when: this.when(closesAt(table)) })),
      votes > 0 && texts("status-votes", { cast: votes, needed: votesNeeded(table) }),
      this.turnLine(table, view),
    ].filter((line) => typeof line === "string");
  }

  /** For the panel of someone who has yet to answer a request for a turn back. */
  requestLine(): string {
    const { table, view } = this;
    const asked = !table.ending && view && yetToAllow(table).includes(view.seat) && table.play?.asked;
    return asked ? this.texts("status-asks-you", { name: this.names[asked.seat] ?? "" }) : "";
  }

  /** The latest turns in words. */
  story({ events, public: view }: Pick<View, "events" | "public">, turns: number): string[] {
    const told = this.game.screens.narrate?.(events, this.scene(view), turns).slice(-turns) ?? [];
    const lines = told.map((line, index) => (index === told.length - 1 ? line : small(line)));
    while (lines.join("\n").length > LONGEST_STORY) lines.shift();
    return lines;
  }

  explain(refusal: Refusal, user: string): string {
    const { table, game, texts } = this;
    const host = this.names[seatOf(table, table.host)] ?? "";
    switch (refusal.refused) {
      case "rule":
        return game.screens.explainRefusal(refusal.rule, this.scene(this.view?.own));
      case "over":
        return texts("refusal-over", { create: this.mention(table.solo ? "new" : this.shown.lobby) });
      case "started":
        return texts(seatOf(table, user) === NO_SEAT ? "refusal-started" : "refusal-startedWithYou");
      case "full":
        return texts("refusal-full", { most: game.rules.maxSeats });
      case "tooManyGuests":
        return texts("refusal-tooManyGuests", { most: MOST_GUESTS });
      case "tooFew":
        return texts("refusal-tooFew", { least: leastSeats(game.rules), computer: this.hasComputer });
      case "notSeated":
        return texts(table.play ? "refusal-notSeated" : "refusal-notInLobby");
      case "left":
        return texts("refusal-left", { join: this.mention("join") });
      case "hostOnly":
        return texts("refusal-hostOnly", { host });
      case "hostDecides":
        return `${texts("refusal-hostOnly", { host })} ${texts("refusal-hostYields", { when: this.when(hostYieldsAt(table)) })}`;
      default:
        return texts(`refusal-${refusal.refused}`);
    }
  }

  /** What giving up a solo game costs. */
  soloStake(stake: Stake): string {
    const { texts } = this;
    const ranked = this.game.records.attempt?.(this.table.setup.options)?.ranked;
    if (this.isExercise) return texts(ranked ? "ask-attempt" : "ask-exercise");
    return [texts(stake === "loss" ? "ask-solo-loss" : "ask-solo-nothing"), ranked && texts("ask-attempt")]
      .filter(Boolean)
      .join("\n");
  }

  /** Before ending or leaving a game, or asking for a `turn` back. */
  question(stake: Stake | "turn"): { question: string; yes: string } {
    const { table, texts } = this;
    const asking = (question: string, yes: ButtonLabel) => ({ question, yes: texts(`button-${yes}`) });
    if (stake === "turn")
      return asking(texts(isBetweenPeople(table) ? "ask-turn-back-table" : "ask-turn-back"), "take-back");
    if (table.solo) return asking(`${texts("ask-give-up")}\n${this.soloStake(stake)}`, "give-up");
    if (stake === "vote") return asking(texts("ask-vote", { needed: votesNeeded(table) }), "vote");
    return asking(texts(`ask-${stake}`), stake === "loss" ? "resign" : "end-game");
  }

  /** The players that pass `test`, as a text's arguments; null if none does. */
  private namesOf(test: (player: Player, seat: Seat) => unknown): { names: string; count: number } | null {
    const names = this.names.filter((_, seat) => test(this.table.players[seat] as Player, seat));
    return names.length > 0 ? { names: listOf(this.display.language, names), count: names.length } : null;
  }

  private takeBackLine({ play: { asked, open } }: Playing, { seat: reader, waiting }: View): string {
    const { texts, names } = this;
    if (asked?.seat === reader) return small(texts(asked.refused ? "status-turn-refused" : "status-turn-asked"));
    if (asked && !asked.refused && reader === NO_SEAT)
      return small(texts("status-asks", { name: names[asked.seat] ?? "" }));
    const seat = open.takenBackBy ?? reader;
    return seat === reader || waiting.includes(reader)
      ? ""
      : small(texts("status-took-back", { name: names[seat] ?? "" }));
  }

  private turnLine(table: Playing, { paced, seat: reader }: View): string | null {
    const { texts } = this;
    if (isPaused(table)) return texts("status-paused", { when: this.when(closesAt(table)) });
    const waiting = this.namesOf((_, seat) => paced.includes(seat));
    if (!waiting || (table.solo && paced.includes(0)) || table.setup.pace === "realtime") return null;
    const turn = `▶️ ${paced.includes(reader) ? texts("status-your-turn") : texts("status-turn", waiting)}`;
    if (!table.players.some((player, seat) => paced.includes(seat) && (isHere(player) || player.presence === "silent")))
      return `${turn} · ${texts("status-thinking")}`;
    const deadline = table.setup.pace === "none" ? null : deadlineOf(table);
    const cutOff = table.play.startedAt + (this.game.rules.clock?.cutOff?.(table.play.open.state) ?? Infinity);
    const limit = Math.min(deadline ?? Infinity, cutOff);
    return limit === Infinity ? turn : `${turn} · ${texts("status-time-up", { when: this.when(limit) })}`;
  }

  private endingLines(): string[] {
    const { table, texts } = this;
    const { ending, standings } = table;
    if (table.solo && ending === "deserted") return [`🏳️ ${texts("solo-gave-up")}`];
    if (table.solo && ending === "cancelled") return [texts("solo-replaced")];
    const cutShort = ending && ending !== "finished" && `🏁 ${texts(`ending-${ending}`)}`;
    if (table.solo) return [cutShort || ""];
    const winners = cutShort && this.namesOf((_, seat) => standings[seat]?.place === 1);
    const assisted = this.namesOf(({ hinted }, seat) => hinted && standings[seat]?.place === 1);
    const tookBack = table.players.some(({ tookTurnBack }, seat) => tookTurnBack && standings[seat]?.place === 1);
    const forfeits = (["left", "absent", "resigned"] as const).map((why) => {
      const who = this.namesOf((_, seat) => standings[seat]?.forfeit === why);
      return who && texts(`forfeit-${why}`, who);
    });
    return [
      cutShort,
      winners && `### 🏆 ${texts("result-winners", winners)}`,
      ...forfeits,
      assisted && small(texts(tookBack ? "result-helped" : "result-assisted", assisted)),
    ].map((line) => line || "");
  }
}
