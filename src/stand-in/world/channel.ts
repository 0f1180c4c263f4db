import {
  type APIMessage,
  PermissionFlagsBits as Can,
  ChannelType,
  OverwriteType,
  PermissionsBitField,
  type PermissionsString,
} from "discord.js";
import type * as api from "../api.ts";
import { Impossible } from "../api.ts";
import { refuse } from "../errors.ts";
import type * as model from "./model.ts";
import type { Guild, Message, Person, World } from "./model.ts";
import { remaining } from "./permissions.ts";

const TYPES = { text: ChannelType.GuildText, thread: ChannelType.PublicThread, dm: ChannelType.DM };

export class Channel implements model.Channel {
  readonly kind: api.Channel["kind"];
  readonly guild: Guild | undefined;
  readonly parent: Channel | undefined;
  readonly recipient: Person | undefined;
  /** Public and ephemeral messages, oldest first. */
  readonly history = new Set<Message>();
  archived = false;
  locked = false;
  deleted = false;
  #denied = 0n;

  constructor(
    private readonly world: World,
    readonly id: string,
    readonly name: string,
    place: { guild?: Guild; parent?: Channel; recipient?: Person },
  ) {
    this.guild = place.guild;
    this.parent = place.parent;
    this.recipient = place.recipient;
    this.kind = place.parent ? "thread" : place.guild ? "text" : "dm";
    world.channels.set(id, this);
  }

  get messages(): APIMessage[] {
    return this.shownTo(undefined);
  }

  get type(): ChannelType {
    return TYPES[this.kind];
  }

  /** The permission that posting here takes. */
  get toSend(): bigint {
    return this.parent ? Can.SendMessagesInThreads : Can.SendMessages;
  }

  get botPermissions(): bigint {
    return this.guild?.hasBot === false
      ? 0n
      : remaining((this.parent ?? this).#denied | (this.guild?.withheld ?? 0n), this.toSend);
  }

  shownTo(person: Person | undefined): APIMessage[] {
    return [...this.history].filter(({ viewer }) => !viewer || viewer === person).map(({ json }) => json);
  }

  trimHistory(): void {
    for (const oldest of this.history) {
      if (this.history.size <= this.world.options.keepMessages) return;
      if (oldest.viewer) oldest.dismiss();
      else oldest.delete();
    }
  }

  admits(person: Person): boolean {
    return !this.deleted && (this.guild?.has(person) ?? this.recipient === person);
  }

  addThread({ name, id = this.world.nextId() }: { name: string; id?: string }): model.Channel {
    if (!this.guild || this.parent) throw new Impossible("Only a guild's text channel can have threads.");
    return this.guild.adopt(new Channel(this.world, id, name, { guild: this.guild, parent: this }));
  }

  archive({ locked = false }: { locked?: boolean } = {}): void {
    this.#setThreadState(true, locked);
  }

  unarchive(): void {
    this.#setThreadState(false, false);
  }

  /** What the bot's posting in an archived thread does, or its asking to unarchive it. */
  reopen(): void {
    if (this.locked) refuse("threadLocked");
    if (this.archived) this.unarchive();
  }

  deny(...permissions: PermissionsString[]): void {
    this.#overwrite((denied) => denied | PermissionsBitField.resolve(permissions));
  }

  allow(...permissions: PermissionsString[]): void {
    this.#overwrite((denied) => (permissions.length > 0 ? denied & ~PermissionsBitField.resolve(permissions) : 0n));
  }

  demand(permission: bigint): void {
    if (!(this.botPermissions & permission)) refuse("missingPermissions");
  }

  delete(): void {
    if (!this.guild) throw new Impossible("A DM cannot be deleted.");
    if (this.deleted) return;
    for (const thread of this.guild.channels) if (thread.parent === this) thread.delete();
    this.deleted = true;
    for (const message of this.history) message.delete();
    this.world.channels.delete(this.id);
    this.guild.disown(this);
    this.announce("DELETE");
  }

  announce(what: "CREATE" | "UPDATE" | "DELETE"): void {
    this.guild?.announce(`${this.parent ? "THREAD" : "CHANNEL"}_${what}`, this.json());
  }

  json(): object {
    const { id, type, name, archived, locked } = this;
    if (!this.guild) return { id, type, recipients: [this.recipient?.json()] };
    const common = { id, type, name, guild_id: this.guild.id, parent_id: this.parent?.id ?? null, flags: 0 };
    if (this.parent) {
      const archive_timestamp = this.world.timestamp();
      return { ...common, thread_metadata: { archived, locked, auto_archive_duration: 1440, archive_timestamp } };
    }
    const overwrite = { id: this.world.bot.id, type: OverwriteType.Member, allow: "0", deny: String(this.#denied) };
    return { ...common, position: 0, nsfw: false, permission_overwrites: this.#denied ? [overwrite] : [] };
  }

  #setThreadState(archived: boolean, locked: boolean): void {
    if (!this.parent) throw new Impossible("Only a thread can be archived.");
    this.archived = archived;
    this.locked = locked;
    this.announce("UPDATE");
  }

  #overwrite(change: (denied: bigint) => bigint): void {
    if (!this.guild) throw new Impossible("A DM has no permissions.");
    const channel = this.parent ?? this;
    channel.#denied = change(channel.#denied);
    channel.announce("UPDATE");
  }
}
