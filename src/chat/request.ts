import {
  type AnySelectMenuInteraction,
  type APIApplicationCommandBasicOption,
  ApplicationCommandOptionType,
  type AutocompleteInteraction,
  type ButtonInteraction,
  type Interaction,
  Locale,
  type ModalSubmitInteraction,
  PermissionFlagsBits,
} from "discord.js";
import { type Definition, definitionOf, named } from "../discord/definitions.ts";
import { type Display, type Installation, obstaclesOf } from "../discord/installation.ts";
import type { Members } from "../discord/members.ts";
import { isUnanswerable, type Messages } from "../discord/messages.ts";
import type { Places } from "../discord/places.ts";
import { Reply } from "../discord/reply.ts";
import type { Choice } from "../discord/screen.ts";
import type { Game } from "../kit/game.ts";
import type { Log } from "../log.ts";
import type { Metrics } from "../monitoring/metrics.ts";
import type { Privacy } from "../records/privacy.ts";
import { defaultsIn, type Preferences, type ServerSettings } from "../records/profiles.ts";
import type { Records } from "../records/records.ts";
import type { Setups } from "../tables/lobby.ts";
import type { Person, Table } from "../tables/table.ts";
import type { Tables } from "../tables/tables.ts";
import type { Uptime } from "../tables/uptime.ts";
import { catalogue, ENGLISH, type Language, languageOf, type Words } from "../texts/catalogue.ts";
import { type Clock, HOUR, MINUTE, SECOND } from "../time/clock.ts";
import { RateLimit } from "../time/rate-limit.ts";
import type { Nights } from "../tournaments/nights.ts";
import type { Tournaments } from "../tournaments/tournaments.ts";
import type { Background } from "../work/tasks.ts";
import type { Delivery } from "./delivery/delivery.ts";
import { DoubleTaps } from "./double-taps.ts";
import type { Crown } from "./habits/crown.ts";
import type { DailyPost } from "./habits/daily-post.ts";
import { Lateness } from "./lateness.ts";
import type { Launches } from "./tables/launches.ts";
import type { Director } from "./tournaments/director.ts";

const ERRORS = catalogue("errors");
const ACTIVITY_TEXTS = catalogue("activity");
const MAX_AT_ONCE_PER_USER = 12;
/** More could not be answered in time. Past the first an interaction is refused, and past the second not even that. */
const MAX_AT_ONCE = { served: 300, answered: 400 };
/** A process that cannot keep up reads interactions ever later, and unless it refuses some it would answer none in time. */
const BEHIND = { afterMs: 1.5 * SECOND, servedEachSecond: 50 };
/** Discord can deliver an interaction twice, within moments. */
const REMEMBERED_INTERACTIONS = 5000;
/** No double tap takes this long, and no question is read faster. */
const TIME_TO_READ = SECOND;
/** The subcommand whose options a server can preset. */
export const PRESET_SUBCOMMAND = "new";

/** What the commands work with. */
export interface Services {
  app: Installation;
  games: readonly Game[];
  tables: Tables;
  records: Records;
  privacy: Privacy;
  delivery: Delivery;
  members: Members;
  messages: Messages;
  places: Places;
  tournaments: Tournaments;
  nights: Nights;
  director: Director;
  dailyPost: DailyPost;
  crown: Crown;
  clock: Clock;
  uptime: Uptime;
  /** A new link to a person's seat on the live board, or one for watching. Without it, no board is served. */
  boardLink?(table: Table, user: string, language: Language): Promise<{ url: string; hours: number }>;
  /** Only where the board also opens inside Discord. */
  launches?: Launches;
}

export type SuggestRequest = Request<AutocompleteInteraction>;
export type PressRequest = Request<ButtonInteraction | AnySelectMenuInteraction>;
export type FormRequest = Request<ModalSubmitInteraction>;
/** By name, each as text, such as "3" or "true". A user is their id. */
export type Options = Readonly<Record<string, string | undefined>>;

interface Handlers {
  run(request: Request): Promise<unknown>;
  suggest?(request: SuggestRequest): Promise<Choice[]>;
}

export interface Command extends Handlers {
  definition: Definition;
  /** Registered in its place while web pages are served. */
  definitionWithPages?: Definition;
  /** For a game's command. */
  game?: Game;
  /** The subcommand that opens that game's lobby. */
  lobby?: string;
  /** The game's own options, from those of that subcommand. */
  readOptions?(options: Options): unknown;
  /** For a game that is opened from the live board. */
  setups?: Setups;
  /** Handles a control whose `custom_id` is this command's name and then `parts`, joined by colons. They are untrusted. */
  press?(request: PressRequest, parts: string[]): Promise<unknown>;
  /** The same for a form. */
  submit?(request: FormRequest, parts: string[]): Promise<unknown>;
}

export interface Subcommand extends Handlers {
  words: Words;
  options?: APIApplicationCommandBasicOption[];
}

export function commandOf(words: Words, subcommands: readonly Subcommand[]): Command {
  const byName = new Map(subcommands.map((subcommand) => [subcommand.words.name(ENGLISH), subcommand]));
  const type = ApplicationCommandOptionType.Subcommand;
  return {
    definition: definitionOf(
      words,
      subcommands.map(({ words, options }) => ({ type, ...named(words), options })),
    ),
    run: (request) => byName.get(request.subcommand)?.run(request) ?? request.tellOutdated(),
    suggest: async (request) => (await byName.get(request.subcommand)?.suggest?.(request)) ?? [],
  };
}

/** A server, or else a conversation. A server without the bot may reach a process that does not hold its shard. */
const scopeOf = ({ guildId, channelId }: Interaction, uptime: Uptime): string =>
  guildId && uptime.holds(guildId) ? guildId : `dm${channelId}`;

/** One interaction, with all that its handler needs. */
export class Request<I extends Interaction = Interaction> {
  readonly scope: string;
  readonly channel: string;
  readonly person: Person;
  subcommand = "";
  /** The options that were typed. */
  typed: Options = {};
  /** The parts of the control's id, after the command's name. */
  parts: string[] = [];
  /** It came from a control made by `confirmId`, late enough to have been meant. */
  confirmed = false;
  /** Set when a button repeats an earlier command, so that pressing it twice opens one table. */
  repeats = "";

  constructor(
    readonly interaction: I,
    readonly reply: Reply,
    readonly services: Services,
    private readonly posts: RateLimit,
    public preferences: Preferences,
    public settings: ServerSettings,
  ) {
    const { member, user } = interaction;
    this.scope = scopeOf(interaction, services.uptime);
    this.channel = interaction.channelId ?? "";
    this.person = {
      id: user.id,
      name: (member && ("nickname" in member ? member.nickname : member.nick)) ?? user.displayName,
    };
    if (!interaction.isChatInputCommand() && !interaction.isAutocomplete()) return;
    const { data } = interaction.options;
    this.subcommand = interaction.options.getSubcommand(false) ?? "";
    const given = (this.subcommand ? data[0]?.options : data) ?? [];
    this.typed = Object.fromEntries(given.map(({ name, value }) => [name, String(value)]));
  }

  /** Read from this very interaction, so a permission that was taken away is gone at once. */
  get isAdmin(): boolean {
    return this.interaction.memberPermissions?.has(PermissionFlagsBits.ManageGuild) ?? false;
  }

  /** The id for a table or a tournament that this request opens. */
  get newId(): string {
    return this.repeats || BigInt(this.interaction.id).toString(36);
  }

  get language(): Language {
    return this.preferences.language ?? languageOf(this.interaction.locale);
  }

  /** Null if the server has chosen none. Only a Community can choose in Discord; any other reports American English. */
  get serverLanguage(): Language | null {
    const { guildLocale, guild } = this.interaction;
    const chosen = guildLocale && (guildLocale !== Locale.EnglishUS || guild?.features?.includes("COMMUNITY"));
    return this.settings.language ?? (chosen ? languageOf(guildLocale) : null);
  }

  /** How something that this person shows to the channel is drawn. */
  get publicDisplay(): Display {
    const pictures = !obstaclesOf(this.interaction).includes("AttachFiles");
    return { app: this.services.app, language: this.serverLanguage ?? this.language, pictures };
  }

  /** How this person's private screens are drawn. */
  get display(): Display {
    const mayAttach = !this.interaction.guildId || this.interaction.appPermissions.has(PermissionFlagsBits.AttachFiles);
    return { app: this.services.app, language: this.language, pictures: mayAttach && !this.preferences.textOnly };
  }

  /** The options that were typed, and for a game's `new` the server's defaults for the rest. */
  optionsFor(game: string): Options {
    return { ...(this.subcommand === PRESET_SUBCOMMAND && this.defaultsFor(game)), ...this.typed };
  }

  defaultsFor(game: string): Options {
    return defaultsIn(this.settings, game);
  }

  /** For the button that confirms what cannot be undone. It does nothing until the question can have been read. */
  confirmId(id: string): string {
    return `${id}:!${this.interaction.createdTimestamp.toString(36)}`;
  }

  /** Counts something that makes the bot post, upload or use its own token for this person. False if it is too much. */
  mayPost(): boolean {
    return this.posts.allows(`${this.scope} ${this.person.id}`);
  }

  /** Answers the Entry Point command, which comes here only if the application has asked to handle it. */
  async launch(): Promise<unknown> {
    const { reply, services, language } = this;
    if (services.launches && (await reply.launch())) return undefined;
    return reply.tell(ACTIVITY_TEXTS.in(language)("launch-failed", { help: services.app.mention("help", language) }));
  }

  tellTooOften(): Promise<unknown> {
    return this.reply.tell(ERRORS.in(this.language)("too-often"));
  }

  tellOutdated(): Promise<unknown> {
    return this.reply.tell(
      ERRORS.in(this.language)("outdated", { help: this.services.app.mention("help", this.language) }),
    );
  }
}

/** Takes each interaction to its command, and sees that it is answered whatever happens there. */
export class Router {
  private readonly commands: Map<string, Command>;
  private readonly inHand = new Map<string, number>();
  private allInHand = 0;
  private readonly seen = new Set<string>();
  private readonly posts: RateLimit;
  private readonly whileBehind: RateLimit;
  private readonly lateness = new Lateness();
  private readonly doubleTaps = new DoubleTaps();

  constructor(
    commands: readonly Command[],
    private readonly services: Services,
    private readonly parts: { messages: Messages; metrics: Metrics; log: Log; background: Background },
  ) {
    this.commands = new Map(commands.map((command) => [command.definition.name, command]));
    this.whileBehind = new RateLimit(services.clock, [[BEHIND.servedEachSecond, SECOND]]);
    this.posts = new RateLimit(services.clock, [
      [6, MINUTE],
      [60, HOUR],
    ]);
  }

  readonly listener = (interaction: Interaction): void => {
    if (this.seen.has(interaction.id) || this.allInHand >= MAX_AT_ONCE.answered) return;
    if (this.seen.add(interaction.id).size > REMEMBERED_INTERACTIONS)
      this.seen.delete(this.seen.values().next().value as string);
    this.parts.background.run("An answer", this.handle(interaction));
  };

  private async handle(interaction: Interaction): Promise<void> {
    const { messages, metrics, log } = this.parts;
    const reply = new Reply(interaction, messages, this.services.clock);
    const [name = "", ...parts] =
      "customId" in interaction ? interaction.customId.split(":") : [interaction.commandName];
    const observe = metrics.interactions.startTimer({ command: this.commands.has(name) ? name : "unknown" });
    let outcome = this.count(interaction.user.id, 1) > MAX_AT_ONCE_PER_USER ? "flood" : "ok";
    const { clock } = this.services;
    const age = clock.now() - interaction.createdTimestamp;
    const late = this.lateness.of(age) > BEHIND.afterMs;
    const behind = clock.isSaturated() && late;
    if ((behind && !this.whileBehind.allows("")) || this.allInHand > MAX_AT_ONCE.served) outcome = "busy";
    try {
      if (outcome !== "ok") await this.apologise(interaction, reply, outcome === "busy" ? "busy" : "too-fast");
      else await this.dispatch(interaction, reply, this.commands.get(name), parts);
    } catch (err) {
      const lost = isUnanswerable(err);
      outcome = lost ? "lost" : "failed";
      log[lost ? "warn" : "error"]({ err, scope: scopeOf(interaction, this.services.uptime) }, "An interaction failed");
      if (!lost) await this.apologise(interaction, reply, "failed");
    } finally {
      observe({ outcome });
      if (reply.accepted) this.lateness.noteAccepted(age);
      reply.finish();
      this.count(interaction.user.id, -1);
    }
  }

  private async apologise(
    interaction: Interaction,
    reply: Reply,
    reason: "busy" | "too-fast" | "failed",
  ): Promise<void> {
    // The store may be what has failed.
    const chosen = await this.services.records.profiles
      .preferences(scopeOf(interaction, this.services.uptime), interaction.user.id)
      .catch(() => null);
    const apology = ERRORS.in(chosen?.language ?? languageOf(interaction.locale))(reason);
    try {
      await (interaction.isAutocomplete() ? reply.suggest([]) : reply.tell(apology));
    } catch (error) {
      if (!isUnanswerable(error)) throw error;
    }
  }

  private async dispatch(
    interaction: Interaction,
    reply: Reply,
    command: Command | undefined,
    parts: string[],
  ): Promise<unknown> {
    const askedAt = parts.at(-1)?.startsWith("!") ? Number.parseInt((parts.pop() as string).slice(1), 36) : null;
    if (askedAt !== null && Math.abs(interaction.createdTimestamp - askedAt) < TIME_TO_READ) return reply.ignore();
    if (interaction.isButton() && this.doubleTaps.isSlip(interaction)) return reply.ignore();
    const { profiles } = this.services.records;
    const scope = scopeOf(interaction, this.services.uptime);
    const preferences = await profiles.preferences(scope, interaction.user.id);
    const request = new Request(
      interaction,
      reply,
      this.services,
      this.posts,
      preferences,
      await profiles.settings(scope),
    );
    request.parts = parts;
    request.confirmed = askedAt !== null;
    if (interaction.isAutocomplete()) return reply.suggest((await command?.suggest?.(request as SuggestRequest)) ?? []);
    await profiles.register(scope, request.person);
    let answered: Promise<unknown> | undefined;
    if (interaction.isMessageComponent()) answered = command?.press?.(request as PressRequest, parts);
    else if (interaction.isModalSubmit()) answered = command?.submit?.(request as FormRequest, parts);
    else if (interaction.isChatInputCommand()) answered = command?.run(request);
    else if (interaction.isPrimaryEntryPointCommand()) answered = request.launch();
    return answered ?? request.tellOutdated();
  }

  private count(user: string, change: number): number {
    this.allInHand += change;
    const count = (this.inHand.get(user) ?? 0) + change;
    if (count > 0) this.inHand.set(user, count);
    else this.inHand.delete(user);
    return count;
  }
}
