import { type APIMessage, PermissionFlagsBits as Can, MessageFlags, MessageType } from "discord.js";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { invalid, refuse } from "../errors.ts";
import { parse, snowflake, text } from "../rules/fields.ts";
import { type MessageBody, parseMessage } from "../rules/message.ts";
import type { Channel } from "../world/channel.ts";
import { demandForMedia, Message } from "../world/message.ts";
import type { Draft } from "../world/model.ts";
import type { World } from "../world/world.ts";
import type { Call, Route } from "./route.ts";

const OLD_MS = 3600_000;
const NONCE_MS = 3 * 60_000;
const MOST_OPEN_THREADS = 1000;

const openDm = z.strictObject({ recipient_id: snowflake });
const newThread = z.strictObject({
  name: text(1, 100).refine((name) => name.trim() !== "", "Must not be blank."),
  auto_archive_duration: z.literal([60, 1440, 4320, 10080]).optional(),
});
const threadChange = z.strictObject({ archived: z.literal(false) });

export function channelRoutes(world: World): Route[] {
  const path = "/channels/:channel/messages/:message";
  const byNonce = new LRUCache<string, Message>({ max: 10_000 });

  const channelOf = ({ params }: Call): Channel => {
    const channel = world.channels.get(params.channel) ?? refuse("unknownChannel");
    return channel.reachable ? channel : refuse("missingAccess");
  };
  // The bot's own token never reaches an ephemeral message.
  const publicMessage = (channel: Channel, id: string): Message | undefined => {
    const message = world.messages.get(id);
    return message?.channel === channel && !message.viewer ? message : undefined;
  };
  const messageOf = (call: Call): Message =>
    publicMessage(channelOf(call), call.params.message) ?? refuse("unknownMessage");

  const replyFields = (channel: Channel, { message_reference: reference }: MessageBody): Partial<APIMessage> => {
    if (!reference) return {};
    const { message_id, fail_if_not_exists } = reference;
    channel.demand(Can.ReadMessageHistory);
    if (publicMessage(channel, message_id)) {
      return { type: MessageType.Reply, message_reference: { message_id, channel_id: channel.id } };
    }
    return fail_if_not_exists === false
      ? {}
      : invalid(["message_reference"], "REPLIES_UNKNOWN_MESSAGE", "Unknown message");
  };

  function create(call: Call): APIMessage {
    call.spend("channel", call.params.channel);
    const channel = channelOf(call);
    channel.demand(channel.toSend);
    if (channel.kind === "dm") channel.people[0]?.demandOpenDms();
    const request = draft(call);
    const { flags, nonce, enforce_nonce } = request.body;
    if ((flags ?? 0) & MessageFlags.Ephemeral) {
      invalid(["flags"], "MESSAGE_FLAGS_INVALID", "Only an interaction's response can be ephemeral.");
    }
    demandForMedia(channel, request);
    const earlier = enforce_nonce && nonce != null ? byNonce.get(String(nonce)) : undefined;
    const repeated = earlier && world.now() - earlier.createdAt <= NONCE_MS;
    if (repeated && earlier.state === "deleted") refuse("unknownMessage");
    const message = repeated
      ? earlier
      : new Message(world, channel, { draft: request, fields: replyFields(channel, request.body) });
    if (nonce != null) byNonce.set(String(nonce), message);
    return { ...message.json, nonce: nonce ?? undefined };
  }

  function edit(call: Call): APIMessage {
    call.spend("channel", call.params.channel);
    const message = messageOf(call);
    if (world.now() - message.createdAt > OLD_MS) call.spend("oldEdit", message.channel.id);
    message.edit(draft(call));
    return message.json;
  }

  function remove(call: Call): undefined {
    const message = messageOf(call);
    if (!message.byBot) message.channel.demand(Can.ManageMessages);
    message.delete();
  }

  function unarchive(call: Call): object {
    const thread = channelOf(call);
    if (!thread.parent) refuse("missingPermissions");
    parse(threadChange, call.body);
    thread.demand(thread.toSend);
    thread.reopen();
    return thread.json();
  }

  function startThread(call: Call): object {
    call.spend("thread", call.params.channel);
    const channel = channelOf(call);
    const { name, auto_archive_duration: autoArchiveMinutes } = parse(newThread, call.body);
    if (channel.kind !== "text") refuse("wrongChannelType");
    channel.demand(Can.CreatePublicThreads);
    const { id } = messageOf(call);
    if (world.channels.has(id)) refuse("threadExists");
    const open = channel.guild?.channels.filter(({ parent, archived }) => parent && !archived) ?? [];
    if (open.length >= MOST_OPEN_THREADS) refuse("tooManyThreads");
    return channel.addThread({ id, name, autoArchiveMinutes }).json();
  }

  return [
    { method: "POST", path: `${path}/threads`, status: 201, handle: startThread },
    { method: "GET", path: "/channels/:channel", handle: (call) => channelOf(call).json() },
    { method: "PATCH", path: "/channels/:channel", handle: unarchive },
    { method: "POST", path: "/channels/:channel/messages", handle: create },
    { method: "PATCH", path, handle: edit },
    { method: "DELETE", path, handle: remove },
    {
      method: "GET",
      path,
      handle: (call) =>
        channelOf(call).botPermissions & Can.ReadMessageHistory ? messageOf(call).json : refuse("missingAccess"),
    },
    {
      method: "POST",
      path: "/users/@me/channels",
      handle: ({ body }) => world.people.get(parse(openDm, body).recipient_id)?.dm.json() ?? refuse("unknownUser"),
    },
  ];
}

function draft({ body, uploads }: Call): Draft {
  return { body: parseMessage(body, []), uploads, at: [], viaInteraction: false };
}
