import { type APIMessage, PermissionFlagsBits as Can, MessageFlags as Flag, MessageType } from "discord.js";
import type { SavedMessage } from "../api.ts";
import { refuse } from "../errors.ts";
import type { Component } from "../rules/component-shapes.ts";
import { flatten, numberComponents } from "../rules/components.ts";
import { type AllowedMentions, type Contents, checkContents, displayedText } from "../rules/message.ts";
import {
  type Attachment,
  attachmentJson,
  mergeAttachments,
  NO_BYTES,
  restoredAttachments,
  withServedUrls,
} from "./attachments.ts";
import { findMentions, type Mentions, whoIsNotified } from "./mentions.ts";
import type { Channel, Draft, Person, World } from "./model.ts";

const NOTHING: Contents = { content: "", embeds: [], components: [], flags: 0 };
const MESSAGE_EVENTS = { created: "MESSAGE_CREATE", edited: "MESSAGE_UPDATE", deleted: "MESSAGE_DELETE" };
const LASTING_FLAGS = Flag.Ephemeral | Flag.IsComponentsV2 | Flag.SuppressNotifications;
const EDITABLE_FLAGS = Flag.IsComponentsV2 | Flag.SuppressEmbeds;

interface Posting {
  draft: Draft;
  /** Who alone sees it, if its flags say so. */
  user?: Person;
  fields: Partial<APIMessage>;
}

export class Message {
  readonly id: string;
  readonly createdAt: number;
  /** The only person who sees it, if it is ephemeral. */
  readonly viewer: Person | undefined;
  readonly notified: Person[] = [];
  /** What a notification showed. An edit does not change it. */
  readonly firstContent: string;
  /** A dismissed message is gone from the client, but the bot can still edit it. */
  state: "shown" | "dismissed" | "deleted" = "shown";
  files: Attachment[] = [];
  json: APIMessage;
  #contents = NOTHING;

  /** Posts the message, or throws and leaves nothing behind. */
  constructor(
    private readonly world: World,
    readonly channel: Channel,
    origin: Posting | SavedMessage,
  ) {
    if (channel.deleted) refuse("unknownChannel");
    if ("draft" in origin) {
      const { draft, user, fields } = origin;
      const flags = draft.body.flags ?? 0;
      this.id = world.nextId();
      this.viewer = flags & Flag.Ephemeral ? user : undefined;
      this.json = {
        id: this.id,
        type: MessageType.Default,
        channel_id: channel.id,
        author: world.bot,
        timestamp: world.timestamp(),
        edited_timestamp: null,
        tts: false,
        pinned: false,
        ...fields,
      } as APIMessage;
      const mentions = this.#apply(draft, flags, undefined);
      const silent = this.viewer || flags & (Flag.SuppressNotifications | Flag.Loading);
      if (!silent) this.notified = whoIsNotified(channel, mentions).filter(({ id }) => id !== this.json.author.id);
    } else {
      const { id, content, embeds, components = [], flags = 0 } = origin.message;
      this.id = id;
      this.json = origin.message;
      this.files = restoredAttachments(origin);
      this.#contents = { content, embeds, components, flags } as Contents;
    }
    this.createdAt = Date.parse(this.json.timestamp);
    this.firstContent = this.json.content;
    if (!this.viewer) {
      channel.reopen();
      channel.posted(this.id);
    }
    world.messages.set(this.id, this);
    channel.history.add(this);
    this.#announce("created");
    channel.trimHistory();
  }

  get loading(): boolean {
    return Boolean(this.#contents.flags & Flag.Loading);
  }

  get byBot(): boolean {
    return this.json.author.id === this.world.bot.id;
  }

  edit(draft: Draft): void {
    if (this.state === "deleted") refuse("unknownMessage");
    if (!this.byBot) refuse("notAuthor");
    if (this.channel.archived && !this.viewer) refuse("threadArchived");
    demandForMedia(this.channel, draft);
    const { flags } = this.#contents;
    const edited = this.loading ? null : this.world.timestamp();
    this.#apply(draft, (flags & LASTING_FLAGS) | ((draft.body.flags ?? flags) & EDITABLE_FLAGS), this.files);
    this.json.edited_timestamp = edited;
    if (this.state === "shown") this.#announce("edited");
    else this.#dropBytes();
  }

  delete(): void {
    this.#remove("deleted");
  }

  dismiss(): void {
    this.#remove("dismissed");
  }

  #remove(state: "deleted" | "dismissed"): void {
    this.state = state;
    this.#dropBytes();
    this.channel.history.delete(this);
    if (this.world.messages.delete(this.id)) this.#announce("deleted");
  }

  // Interaction tokens hold on to a message for 15 minutes after it has gone.
  #dropBytes(): void {
    this.files = this.files.map((file) => ({ ...file, bytes: NO_BYTES }));
  }

  #apply(draft: Draft, flags: number, oldFiles: Attachment[] | undefined): Mentions {
    const { body, at } = draft;
    const old = this.#contents;
    const contents: Contents = {
      content: body.content === undefined ? old.content : (body.content ?? ""),
      embeds: body.embeds === undefined ? old.embeds : (body.embeds ?? []),
      components: body.components === undefined ? old.components : (body.components ?? []),
      flags,
    };
    const files = mergeAttachments(this.world, this.id, oldFiles, draft);
    if (!(flags & Flag.Loading)) checkContents(contents, files.length, this.world.application.emojis, at);
    const served = withServedUrls(contents, files, [...at]) as Pick<APIMessage, "embeds" | "components" | "content">;
    const placed = flatten(served.components as Component[]);
    numberComponents(placed);
    const text = [contents.content, ...displayedText(placed)].join("\n");
    const mentions = findMentions(this.world, this.channel, text, body.allowed_mentions ?? defaultMentions(draft));

    this.#contents = contents;
    this.files = files;
    this.json = {
      ...this.json,
      ...served,
      attachments: files.map(attachmentJson),
      mentions: mentions.people.map((person) => person.json()),
      mention_everyone: mentions.everyone,
      mention_roles: mentions.roles.map(({ id }) => id),
    };
    return mentions;
  }

  #announce(kind: "created" | "edited" | "deleted"): void {
    const { channel, viewer, json } = this;
    if (!viewer && !channel.deleted && channel.reachable) {
      const data = kind === "deleted" ? { id: json.id, channel_id: channel.id } : json;
      this.world.gateway.dispatch(channel.guild?.id, MESSAGE_EVENTS[kind], { ...data, guild_id: channel.guild?.id });
    }
    this.world.changed({ kind, channel, message: json, viewer });
  }
}

export function demandForMedia(channel: Channel, { body, uploads }: Draft): void {
  if (uploads.length > 0) channel.demand(Can.AttachFiles);
  if (body.embeds?.length) channel.demand(Can.EmbedLinks);
}

function defaultMentions({ viaInteraction }: Draft): AllowedMentions {
  return { parse: viaInteraction ? ["users"] : ["users", "roles", "everyone"] };
}
