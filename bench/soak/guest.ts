import { setTimeout as sleep } from "node:timers/promises";
import type { APIMessage } from "discord.js";
import type { Chance } from "../../src/games/chance.ts";
import { type Answer, type Delivery, Impossible, type Person } from "../../src/stand-in/index.ts";
import { TABLE_TEXTS } from "../../src/tables/texts/index.ts";
import { languageOf } from "../../src/texts/catalogue.ts";
import { customIds, enabledIds, panelOf, type Room } from "../support/rig.ts";
import { isSolo, type Pastime } from "./games.ts";
import type { Host } from "./host.ts";
import type { Attempt, Journal } from "./journal.ts";

const PLAYS = /:(move|focus):\d+:.|^ntris:\w+:resume/;
const RUNNING = /:more$/;
/** Someone with nothing to press asks for their panel again after this long. */
const PATIENCE_MS = 2500;
const ODDS = { twice: 0.03, doubleClick: 0.03, oldButton: 0.02, command: 0.2, onTable: 0.3, hint: 0.01, records: 0.01 };
const RECORDS = ["stats", "ranking", "achievements", "profile"];

export interface Party extends Room {
  pastime: Pastime;
  /** When somebody here was last told that their move was made, and how often that has happened. */
  movedAt: number;
  moves: number;
}

/** One person who plays at random, from nothing but what Discord shows them. */
export class Guest {
  private waitingSince = -Infinity;
  private old: { message: APIMessage; id: string } | undefined;

  constructor(
    private readonly me: Person,
    private readonly party: Party,
    private readonly host: Host,
    private readonly journal: Journal,
    private readonly chance: Chance,
  ) {}

  async playWhile(goingOn: () => boolean): Promise<void> {
    while (goingOn()) {
      await sleep(this.chance.below(this.party.pastime.thinkMs));
      try {
        if (this.host.reachable) await this.act();
      } catch (error) {
        // The message went away under their finger.
        if (!(error instanceof Impossible)) throw error;
      }
    }
  }

  private happens(odds: number): boolean {
    return this.chance.fraction() < odds;
  }

  private async act(): Promise<unknown> {
    const { channel, pastime } = this.party;
    const panel = panelOf(this.me, channel);
    const offered = enabledIds(panel, PLAYS);
    if (!panel || offered.length === 0) return performance.now() - this.waitingSince > PATIENCE_MS && this.comeBack();
    this.waitingSince = performance.now();
    if (this.old && this.happens(ODDS.oldButton)) return this.press(this.old.message, this.old.id);
    if (this.happens(pastime.quits ?? 0)) return this.aside(`${pastime.game} end`);
    if (this.happens(ODDS.records)) return this.aside(this.chance.pick(RECORDS));
    const [hint] = enabledIds(panel, /^\w+:\w+:hint/);
    if (hint && this.happens(ODDS.hint)) return this.press(panel, hint);
    // Flocks bring a game of CuBirds to its end.
    const flocks = offered.filter((id) => id.includes(":+"));
    const id = this.chance.pick(flocks.length > 0 ? flocks : offered);
    this.old = { message: panel, id };
    const command = pastime.commands[moveIn(id) ?? ""];
    if (command && this.happens(ODDS.command)) {
      return this.send(moveIn(id), (how) => this.me.command(channel, `${pastime.game} ${command}`, {}, how));
    }
    const table = channel.messages.findLast((message) => customIds(message, PLAYS).includes(id));
    const message = table && enabledIds(table, PLAYS).includes(id) && this.happens(ODDS.onTable) ? table : panel;
    return Promise.all(Array.from({ length: this.happens(ODDS.doubleClick) ? 2 : 1 }, () => this.press(message, id)));
  }

  /** A command whose answer covers the panel, which they then want back at once. */
  private aside(command: string): Promise<unknown> {
    this.waitingSince = -Infinity;
    return this.send(undefined, (how) => this.me.command(this.party.channel, command, {}, how));
  }

  private async comeBack(): Promise<void> {
    const { channel, people, pastime } = this.party;
    const ask = (person: Person, name: string, options = {}): Promise<Answer | undefined> =>
      this.send(undefined, (how) => person.command(channel, `${pastime.game} ${name}`, options, how));
    const answer = await ask(this.me, pastime.panel);
    this.waitingSince = performance.now();
    if (!answer?.message || customIds(answer.message, RUNNING).length > 0 || this.me !== people[0]) return;
    await ask(this.me, pastime.open, pastime.options(this.chance));
    if (isSolo(pastime)) return;
    await Promise.all(people.slice(1).map((guest) => ask(guest, "join")));
    await ask(this.me, "start");
  }

  private press(message: APIMessage, id: string): Promise<unknown> {
    return this.send(moveIn(id), (how) => this.me.click(message, id, how));
  }

  /** Resolves at the answer, or with nothing once the bot has been killed. */
  private send(move: string | undefined, action: (how: Delivery) => Promise<Answer>): Promise<Answer | undefined> {
    if (!this.host.reachable) return Promise.resolve(undefined);
    const attempt = move === undefined ? undefined : this.journal.attempt(this.me, move);
    const answered = this.journal.count(action({ twice: this.happens(ODDS.twice) })).then((answer) => {
      if (attempt) attempt.outcome = this.outcomeOf(answer, attempt.move);
      if (attempt?.outcome === "made")
        Object.assign(this.party, { movedAt: performance.now(), moves: this.party.moves + 1 });
      return answer;
    });
    return this.host.unlessKilled(answered);
  }

  private outcomeOf({ type, message }: Answer, move: string): Attempt["outcome"] {
    // A second hint in one position is not stored again.
    if ((type !== "update" && type !== "message") || move === "H") return "unsure";
    const shown = JSON.stringify(message?.components);
    if (shown.includes(TABLE_TEXTS.in(languageOf(this.me.locale))("refusal-stale"))) return "refused";
    return shown.includes("⚠️") || customIds(message, /./).length === 0 ? "unsure" : "made";
  }
}

/** What a control adds to the game's log, if anything. */
function moveIn(id: string): string | undefined {
  const [game, , action, , move] = id.split(":");
  if (action === "hint") return game === "solitaire" ? "H" : undefined;
  return action === "move" ? move : action === "resume" ? action : undefined;
}
