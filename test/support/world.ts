import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setImmediate as tick } from "node:timers/promises";
import type { APIMessage } from "discord.js";
import { expect, onTestFinished } from "vitest";
import { COMMANDS } from "../../commands/index.ts";
import { type Bot, type BotOptions, startBot } from "../../src/bot.ts";
import { createLog } from "../../src/log.ts";
import {
  type Answer,
  type Channel,
  type Guild,
  type LocaleName,
  type OptionValues,
  type Person,
  StandIn,
} from "../../src/stand-in/index.ts";
import { keys } from "../../src/tables/keys.ts";
import type { Table } from "../../src/tables/model/table.ts";
import { ManualClock } from "./manual-clock.ts";
import { controlOf, controlsFor, isPrivate } from "./messages.ts";

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "roost-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

interface WorldOptions {
  locale?: LocaleName;
  rateLimits?: boolean;
  publicUrl?: string;
  commands?: BotOptions["commands"];
}

/**
 * The real bot on a real database, connected to the stand-in, with a clock that moves by hand. When the test ends, it
 * fails if Discord refused a request with a code that is not in `expectedCodes`, or if the bot logged an error.
 */
export class World {
  readonly guild: Guild;
  channel: Channel;
  readonly ana: Person;
  readonly ben: Person;
  readonly cai: Person;
  readonly admin: Person;
  readonly logs: { level: number }[] = [];
  readonly expectedCodes: (number | undefined)[] = [];
  expectErrors = false;
  shards: BotOptions["shards"];
  databasePath = join(temporaryFolder(), "roost.sqlite");
  private bot: Bot | null = null;

  private constructor(
    readonly discord: StandIn,
    readonly clock: ManualClock,
    private readonly options: WorldOptions,
  ) {
    this.guild = discord.addGuild({ name: "Aviary", locale: options.locale ?? "en-US" });
    this.channel = this.guild.addChannel({ name: "games" });
    this.ana = this.guild.addPerson({ name: "Ana" });
    this.ben = this.guild.addPerson({ name: "Ben" });
    this.cai = this.guild.addPerson({ name: "Cai" });
    this.admin = this.guild.addPerson({ name: "Dee", admin: true });
  }

  static async start(options: WorldOptions = {}) {
    const clock = new ManualClock();
    const discord = await StandIn.start({
      now: clock.now,
      rateLimits: options.rateLimits ?? false,
      patienceMs: 60_000,
    });
    const world = new World(discord, clock, options);
    onTestFinished(async () => {
      await world.stopBot();
      await discord.close();
      expect(discord.refusals.filter(({ code }) => !world.expectedCodes.includes(code))).toEqual([]);
      if (!world.expectErrors) expect(world.logs.filter(({ level }) => level >= 50)).toEqual([]);
    });
    await world.startBot();
    return world;
  }

  get roost() {
    if (!this.bot) throw new Error("The bot is not running");
    return this.bot.roost;
  }

  async startBot() {
    this.bot = await startBot({
      token: this.discord.token,
      apiUrl: this.discord.apiUrl,
      shards: this.shards,
      database: this.databasePath,
      publicUrl: this.options.publicUrl,
      commands: this.options.commands ?? COMMANDS,
      clock: this.clock,
      log: createLog("debug", { write: (line) => void this.logs.push(JSON.parse(line)) }),
      onFatal: (error) => expect.unreachable(error.message),
    });
    await this.settle();
  }

  async stopBot() {
    await this.bot?.stop();
    this.bot = null;
  }

  async restart(downtime = 0) {
    await this.stopBot();
    this.clock.advance(downtime);
    await this.startBot();
  }

  /** Waits until the bot has nothing left to do at this time. */
  async settle() {
    do {
      await tick();
      await this.roost.background.idle();
    } while (this.clock.hasDue);
  }

  async advance(ms: number) {
    this.clock.advance(ms);
    await this.settle();
  }

  /** The message that answered, once all that follows from the action is done. */
  async answer(action: Promise<Answer>) {
    const { type, message } = await action;
    await this.settle();
    if (!message) throw new Error(`The answer was "${type}"`);
    return message;
  }

  command(person: Person, name: string, options?: OptionValues) {
    return this.answer(person.command(this.channel, name, options));
  }

  press(person: Person, message: APIMessage, label: string | RegExp) {
    return this.answer(person.click(message, controlOf(message, label).custom_id));
  }

  choose(person: Person, message: APIMessage, placeholder: string | RegExp, value: string) {
    return this.answer(person.select(message, controlOf(message, placeholder).custom_id, [value]));
  }

  /** The stored table of the channel. */
  async table() {
    return (await this.roost.tables.inChannel(this.guild.id, this.channel.id)) as Table;
  }

  /** The public table message, as it is now. */
  async board() {
    const id = await this.roost.store.get<string>(keys.board(await this.table()));
    return this.discord.message({ id: id ?? "" }) as APIMessage;
  }

  /** The public messages that notified somebody. */
  pings() {
    return this.channel.messages.filter((message) => this.discord.notified(message).length > 0);
  }

  /** A person's newest private message. */
  panel(person: Person) {
    return person.sees(this.channel).findLast(isPrivate) as APIMessage;
  }

  /** Opens a lobby, seats everyone and starts. The host moves first unless `options` says otherwise. */
  async startGame(game: string, [host, ...guests]: Person[], options: OptionValues = {}) {
    const lobby = await this.command(host as Person, `${game} new`, { first: host, ...options });
    const press = (person: Person, action: string) =>
      this.answer(person.click(lobby, controlsFor(lobby, action)[0] ?? ""));
    for (const guest of guests) await press(guest, "join");
    return press(host as Person, "start");
  }

  /** Puts a running game in a chosen position, as if it had been dealt so. */
  async rig(state: unknown) {
    const changed = await this.roost.tables.change(await this.table(), (table) => ({
      ...table,
      play: table.play && { ...table.play, open: { state, events: [] }, secret: null },
    }));
    if (changed) this.roost.delivery.publish(changed.table);
    await this.settle();
  }
}
