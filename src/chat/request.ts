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
import type { Messages } from "../discord/messages.ts";
import type { Places } from "../discord/places.ts";
import type { Reply } from "../discord/reply.ts";
import type { Choice } from "../discord/screen.ts";
import type { Game } from "../kit/game.ts";
import type { Privacy } from "../records/privacy.ts";
import { defaultsIn, type Preferences, type ServerSettings } from "../records/profiles.ts";
import type { Records } from "../records/records.ts";
import type { Setups } from "../tables/lobby.ts";
import type { Person, Table } from "../tables/table.ts";
import type { Tables } from "../tables/tables.ts";
import type { Uptime } from "../tables/uptime.ts";
import { catalogue, ENGLISH, type Language, languageOf, type Words } from "../texts/catalogue.ts";
import type { Clock } from "../time/clock.ts";
import type { RateLimit } from "../time/rate-limit.ts";
import type { Nights } from "../tournaments/nights.ts";
import type { Tournaments } from "../tournaments/tournaments.ts";
import type { Delivery } from "./delivery/delivery.ts";
import type { Crown } from "./habits/crown.ts";
import type { DailyPost } from "./habits/daily-post.ts";
import type { Launches } from "./tables/launches.ts";
import type { Director } from "./tournaments/director.ts";

const ERRORS = catalogue("errors");
const ACTIVITY_TEXTS = catalogue("activity");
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
export const scopeOf = ({ guildId, channelId }: Interaction, uptime: Uptime): string =>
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
