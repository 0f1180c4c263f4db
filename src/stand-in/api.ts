import type {
  APIApplicationCommand,
  APIApplicationCommandOptionChoice,
  APIMessage,
  APIModalInteractionResponseCallbackData,
  APIUser,
  Locale,
  PermissionsString,
} from "discord.js";

export interface StandInOptions {
  /** The clock for deadlines, message age and ids. Rate limits always use real time. Default: `Date.now`. */
  now?: () => number;
  /** Default: true. Turn them off for bulk tests only. */
  rateLimits?: boolean;
  /** Real delay each way, on REST and on the gateway. Default: 0. */
  latencyMs?: number;
  /** Real time after which an interaction counts as unanswered even if `now` stands still. Default: 15,000. */
  patienceMs?: number;
  /** How many of the latest requests `requests` holds; 0 turns the log off. Default: 10,000. */
  keepRequests?: number;
  /** How many messages a channel holds. Past that the oldest is deleted, or dismissed if ephemeral. Default: all. */
  keepMessages?: number;
  /** With false, uploads are read and counted, but then served as empty files. Default: true. */
  keepFiles?: boolean;
  /** The shard count that `/gateway/bot` recommends. Default: 1. */
  shards?: number;
  /** Default: 41,250. */
  heartbeatMs?: number;
  /** Whether the application lets people install it on their accounts. Default: true. */
  userInstalls?: boolean;
  /** The id of the bot and its application. Default: a new one. */
  botId?: string;
  /** Default: random. */
  token?: string;
  /** Default: random. */
  clientSecret?: string;
}

export interface StandIn {
  /** For discord.js's `rest.api`. */
  readonly apiUrl: string;
  readonly token: string;
  readonly clientSecret: string;
  /** The bot's user. Its id is also the application's. */
  readonly bot: APIUser;
  /** The registered global commands, with their localizations. */
  readonly commands: readonly APIApplicationCommand[];
  readonly emojis: readonly Emoji[];
  readonly guilds: readonly Guild[];
  readonly people: readonly Person[];
  /** Whether every shard has a live gateway session. */
  readonly connected: boolean;
  /** The latest finished requests, oldest first. */
  readonly requests: readonly LoggedRequest[];
  /** The latest 1,000 requests that the stand-in refused, 429s included and injected faults left out. */
  readonly refusals: readonly LoggedRequest[];
  /** How many TCP connections have been opened, the gateway's included. */
  readonly connections: number;
  /** When each of the latest 1,000 gateway connections was attempted, in real time (`Date.now`). */
  readonly gatewayAttempts: readonly number[];

  /** Here and below, `id` (17 to 19 digits) lets a new run match what a database remembers from an earlier one. */
  addGuild(options: GuildSettings & { name: string; bot?: boolean; id?: string }): Guild;
  /** A DM between two people or, with more people or a name, a group DM. The bot is in neither. */
  addConversation(options: { people: readonly Person[]; name?: string; id?: string }): Channel;
  person(id: string): Person | undefined;
  channel(id: string): Channel | undefined;
  /** The current copy of a message, whoever may see it; undefined once it is deleted. */
  message(message: MessageRef): APIMessage | undefined;
  /** The files that a message holds now. */
  files(message: MessageRef): StoredFile[];
  /** What an attachment or emoji URL serves. Only the path counts. */
  file(url: string): StoredFile | undefined;
  /** Who was notified when the message was created. Edits notify nobody. */
  notified(message: MessageRef): Person[];
  /** The text of a phone's notification: the content that the message was created with, so none for Components V2. */
  preview(message: MessageRef): string;
  /** Returns the function that stops listening. */
  onChange(listener: (change: Change) => void): () => void;
  /** Called for each finished request, whatever `keepRequests` is. Returns the function that stops listening. */
  onRequest(listener: (request: LoggedRequest) => void): () => void;
  /** Resolves once no request has been in flight for `quietMs` of real time (default 25). */
  idle(quietMs?: number): Promise<void>;
  /** Empties `requests` and `refusals`. */
  clearRequests(): void;

  /** Adds the Entry Point command, which every bulk overwrite must then include. By default Discord handles it. */
  enableActivities(options?: { handledByApp?: boolean }): void;
  /** Starts Discord's proxy on a port of its own, with `/` mapped to an address on 127.0.0.1. It closes with the stand-in. */
  mapActivity(target: string): Promise<ActivityProxy>;
  /** Archives at once the threads whose time is up by `now`, which otherwise takes up to a second. */
  archiveIdleThreads(): void;
  /** Puts back a public message from an earlier run, as the newest of its channel. Nobody is notified. */
  restore(saved: SavedMessage): void;
  /** As a moderator would. */
  deleteMessage(message: MessageRef): void;
  /** Closes every gateway connection. The default, 4000, can be resumed; 4007 and 4009 end the session. */
  dropGateway(code?: number): void;
  /** Keeps one shard off the gateway, and its interactions unanswered. Returns the function that lets it back. */
  cutShard(shard: number): () => void;
  /** Spoils the next matching requests. Returns the function that withdraws the fault. */
  inject(fault: Fault): () => void;
  close(): Promise<void>;
}

export interface GuildSettings {
  name?: string;
  locale?: LocaleName;
  /** Only a Community tells the bot its locale. Until this is set, a guild is one if its locale is not en-US. */
  community?: boolean;
}

export interface PersonSettings {
  name?: string;
  locale?: LocaleName;
  admin?: boolean;
  /** A phone does not deliver a click in an archived thread. */
  phone?: boolean;
  /** Real time that this person's actions take to reach Discord, which stamps them on arrival. Default: 0. */
  latencyMs?: number;
}

export interface ThreadOptions {
  name: string;
  id?: string;
  /** Shut to the bot until `admitBot`. Every member of the guild is in it. */
  private?: boolean;
  /** If false, the gateway leaves the thread out until it is reopened, so it is not in the bot's cache. */
  synced?: boolean;
  /** How long by `now` it stays open without a new public message. Default: 4,320. */
  autoArchiveMinutes?: number;
}

export interface RoleOptions {
  name: string;
  id?: string;
  /** Default: false, so that only someone with Mention Everyone can ping it. */
  mentionable?: boolean;
  /** Ranked above the bot's own role, which keeps the bot from giving or deleting it. */
  aboveBot?: boolean;
}

export interface Role extends Required<RoleOptions> {
  /** Who has it. A moderator may change this. */
  readonly people: Set<Person>;
  /** What it allows, as a bit field. */
  readonly permissions: bigint;
  delete(): void;
}

export interface Guild {
  readonly id: string;
  readonly name: string;
  readonly locale: LocaleName;
  /** Channels and threads. */
  readonly channels: readonly Channel[];
  readonly people: readonly Person[];
  readonly hasBot: boolean;
  readonly community: boolean;
  /** Those that were added, by the bot or with `addRole`. */
  readonly roles: readonly Role[];
  addRole(options: RoleOptions): Role;
  /** Gives the bot's role permissions that @everyone lacks, such as Manage Roles. */
  grant(...permissions: PermissionsString[]): void;
  update(changes: GuildSettings): void;
  /** `restrictedVoice` makes it the chat of a voice channel that is shut to the bot until `admitBot`. */
  addChannel(options: { name: string; id?: string; restrictedVoice?: boolean }): Channel;
  addPerson(options: PersonSettings & { name: string; id?: string }): Person;
  /** Brings in a person from another guild, or changes a member's standing in this one. */
  join(person: Person, standing?: { admin?: boolean }): void;
  leave(person: Person): void;
  isAdmin(person: Person): boolean;
  /** Leaves these permissions out of the bot's role, as an invite may. */
  withhold(...permissions: PermissionsString[]): void;
  /** Takes Use External Apps from everyone, admins too: without the bot, every reply and follow-up is ephemeral. */
  denyExternalApps(): void;
  /** Takes Use Activities from everyone, admins too. */
  denyActivities(): void;
  removeBot(): void;
  addBot(): void;
}

export interface Channel {
  readonly id: string;
  readonly name: string;
  /** "dm" is a person's DM with the bot, "friends" a DM between two people, and "group" a group DM. */
  readonly kind: "text" | "voice" | "thread" | "dm" | "friends" | "group";
  /** Undefined for the three kinds of DM. */
  readonly guild: Guild | undefined;
  /** Those who can see it. */
  readonly people: readonly Person[];
  /** Whether the bot is in its guild, or is the other side of this DM. */
  readonly hasBot: boolean;
  /** A thread's channel. */
  readonly parent: Channel | undefined;
  readonly archived: boolean;
  readonly locked: boolean;
  /** The public messages, oldest first: what an onlooker sees. */
  readonly messages: APIMessage[];
  addThread(options: ThreadOptions): Channel;
  /** Lets the bot into a private thread, as mentioning it there does, or into a restricted voice channel. */
  admitBot(): void;
  /** Threads only. */
  archive(options?: { locked?: boolean }): void;
  /** Threads only. Also unlocks. */
  unarchive(): void;
  /** Takes permissions from the bot. A thread has its parent's permissions, so there it changes the parent. */
  deny(...permissions: PermissionsString[]): void;
  /** Gives denied permissions back: all of them, if none is named. */
  allow(...permissions: PermissionsString[]): void;
  delete(): void;
}

/**
 * Each action resolves at the bot's first response. It rejects with `Impossible` when Discord would never deliver it,
 * such as a click on somebody else's ephemeral message or a command without a required option.
 */
export interface Person {
  readonly id: string;
  /** The display name. Any text is allowed, as in a nickname. */
  readonly name: string;
  readonly locale: LocaleName;
  /** This person's DM with the bot. */
  readonly dm: Channel;
  /** Whether the application is installed on this person's account. */
  readonly installed: boolean;
  install(): void;
  /** Makes the bot's token fail to post in this person's DM. Default: 50007. */
  closeDms(code?: 50007 | 50278): void;
  /** `admin` applies to every guild that the person is in; `guild.join` sets it for one. */
  update(changes: PersonSettings): void;
  /** Public messages and this person's own ephemerals, oldest first. An edit makes a new object: copies never change. */
  sees(channel: Channel): APIMessage[];
  /** The commands that this person's client offers here, by installation, context and default permissions. */
  commandsIn(channel: Channel, how?: Pick<Delivery, "override">): APIApplicationCommand[];
  /** `name` is the unlocalized path, such as "cubirds new". */
  command(channel: Channel, name: string, options?: OptionValues, how?: Delivery): Promise<Answer>;
  autocomplete(channel: Channel, name: string, options: OptionValues, focused: string, how?: Delivery): Promise<Answer>;
  /** Any custom id goes through, as from an old copy, unless the given copy shows that control as disabled. */
  click(message: MessageRef, customId: string, how?: Delivery): Promise<Answer>;
  select(message: MessageRef, customId: string, values: string[], how?: Delivery): Promise<Answer>;
  /** Submits a modal that was shown to this person. Fields left out keep what the form was filled with. */
  submit(modal: { custom_id: string }, values?: FieldValues, how?: Delivery): Promise<Answer>;
  /** Runs the Entry Point command. */
  launch(channel: Channel): Promise<Answer>;
  /** Joins the channel's Activity, or starts it. */
  joinActivity(channel: Channel): Participation;
  /** Posts an ordinary chat message. */
  say(channel: Channel, text: string): APIMessage;
  /** Hides an ephemeral message. The bot is not told. */
  dismiss(message: MessageRef): void;
}

export type LocaleName = `${Locale}`;
export type MessageRef = Pick<APIMessage, "id"> & Partial<Pick<APIMessage, "components">>;
export type Modal = APIModalInteractionResponseCallbackData;
/** By option name. A user, channel or mentionable option takes the object or its id. */
export type OptionValues = Record<string, string | number | boolean | { id: string } | undefined>;
/** By custom id: text for an input or radio group, a list for a select or checkbox group, a boolean for a checkbox. */
export type FieldValues = Record<string, string | string[] | boolean>;

export interface Delivery {
  /** Ignores `default_member_permissions`, as a server's override would. */
  override?: boolean;
  /** Dispatches the same interaction twice. */
  twice?: boolean;
}

export interface Answer {
  /** "unanswered" means that the 3 s passed, or that no bot was there to receive it. */
  type: "message" | "deferredMessage" | "update" | "deferredUpdate" | "choices" | "modal" | "activity" | "unanswered";
  /** The message that the response created or updated, as it was then. */
  message?: APIMessage;
  choices?: APIApplicationCommandOptionChoice[];
  modal?: Modal;
  activity?: Participation;
}

/** One person's stay in an instance of the Activity. */
export interface Participation {
  readonly instance: string;
  /** What Discord puts in the frame's address. */
  readonly query: Readonly<Record<string, string>>;
  /** A new OAuth code, as the SDK's `authorize` gives it. */
  authorize(): string;
  leave(): void;
}

export interface FrameOptions {
  /** The safe area, in pixels. */
  insets?: Partial<Record<"top" | "right" | "bottom" | "left", number>>;
  /** Overrides the frame's address, as a changed client could. */
  query?: Record<string, string>;
  /** Whether the person says no on the consent form this time. */
  declines?(): boolean;
}

export interface ActivityProxy {
  /** It stands for both discord.com and the application's discordsays.com. */
  readonly origin: string;
  /** The address of a page that frames the Activity for this person, as Discord's client does. */
  frame(who: Participation, options?: FrameOptions): string;
  close(): Promise<void>;
}

export interface StoredFile {
  name: string;
  contentType: string;
  bytes: Buffer;
  url: string;
}

export interface SavedMessage {
  message: APIMessage;
  /** The bytes of each of its attachments, in order. */
  files: Buffer[];
}

export interface Emoji {
  id: string;
  name: string;
  image: StoredFile;
}

export type Change =
  | {
      kind: "created" | "edited" | "deleted";
      channel: Channel;
      message: APIMessage;
      /** The only person who sees it, if it is ephemeral. A dismissal is a "deleted". */
      viewer: Person | undefined;
    }
  /** "world" covers guilds, channels, people and permissions. */
  | { kind: "world" | "commands" | "emojis" | "connection" };

export interface LoggedRequest {
  method: string;
  /** Such as "/channels/:channel/messages/:message" or "/interactions/:interaction/:token/callback". */
  route: string;
  /** The route's parameters, without the token. */
  params: Record<string, string>;
  /** Whether it carried the bot's token, and so counts towards the global rate limit. */
  botToken: boolean;
  status: number;
  /** Discord's error code, if it failed. */
  code?: number;
  /** Discord's error message, followed by each faulty field. */
  error?: string;
  body: unknown;
  files: { name: string; size: number }[];
  /** Whether an injected fault touched it. */
  injected: boolean;
}

export interface Fault {
  method?: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  /** Matched against `LoggedRequest.route`: a string must be a part of it. */
  route?: string | RegExp;
  /** Matches only requests that upload files. */
  withFiles?: boolean;
  /** How many requests to spoil; `Infinity` lasts until the fault is withdrawn. Default: 1. */
  times?: number;
  /** Waits this long, in real time, before handling the request. */
  delayMs?: number;
  /** Fails with this status, and `code` if given, without applying the request. A 429 asks for a 50 ms wait. */
  status?: number;
  code?: number;
  /** Applies the request, then resets the connection instead of answering. */
  loseResponse?: boolean;
}

/** Something that no Discord client could have sent. The message says why. */
export class Impossible extends Error {
  override name = "Impossible";
}
