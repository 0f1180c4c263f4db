import { randomBytes } from "node:crypto";
import {
  type APIMessage,
  type ApplicationCommandOptionType,
  InteractionResponseType as Callback,
  InteractionType,
  MessageFlags,
  MessageType,
} from "discord.js";
import { z } from "zod";
import type { Answer, Modal } from "../api.ts";
import { invalid, type Path, refuse } from "../errors.ts";
import { parseSuggestions } from "../rules/commands.ts";
import { parse } from "../rules/fields.ts";
import { parseMessage } from "../rules/message.ts";
import { parseModal } from "../rules/modal.ts";
import { Message } from "./message.ts";
import type * as model from "./model.ts";
import type { Action, Draft, Upload, World } from "./model.ts";

const EXTERNAL_FOLLOW_UPS = 5;
const DATA = ["data"];
const callback = z.strictObject({ type: z.number().int(), data: z.unknown().optional() });
const deferral = z.strictObject({ flags: z.literal([0, MessageFlags.Ephemeral]).nullish() }).nullish();

export class Interaction {
  readonly id: string;
  readonly token = randomBytes(48).toString("base64url");
  readonly createdAt: number;
  state: "waiting" | "answered" | "void" = "waiting";
  /** What `@original` means: the reply, or after an update the clicked message itself. */
  original: model.Message | undefined;
  readonly #followUps: model.Message[] = [];

  constructor(
    private readonly world: World,
    readonly action: Action,
  ) {
    this.id = world.nextId();
    this.createdAt = world.now();
  }

  /** Whether only a person's installation stands behind it. */
  get #external(): boolean {
    return this.action.owners[0] === undefined;
  }

  /** The first response. One that is refused leaves the interaction waiting. */
  respond(body: unknown, uploads: readonly Upload[]): { type: Callback; answer: Answer } {
    const { type, data } = parse(callback, body);
    const allowed = allowedCallbacks(this.action);
    if (!allowed.includes(type))
      invalid(["type"], "BASE_TYPE_CHOICES", `Value must be one of {${allowed.join(", ")}}.`);
    const answer = this.#carryOut(type, data, uploads);
    this.state = "answered";
    return { type, answer };
  }

  followUp(body: unknown, uploads: readonly Upload[]): model.Message {
    const request = draft(body, uploads, []);
    // As on Discord, this fills in the loading message and keeps its visibility, whatever the flags ask for.
    if (this.original?.loading && this.original.state !== "deleted") {
      this.original.edit(request);
      return this.original;
    }
    if (this.#external && this.#followUps.length >= EXTERNAL_FOLLOW_UPS) refuse("tooManyFollowUps");
    const message = this.#post(request);
    this.#followUps.push(message);
    return message;
  }

  /** A message that this token can reach. */
  message(id: string): model.Message {
    const found = id === "@original" ? this.original : [this.original, ...this.#followUps].find((m) => m?.id === id);
    return found && found.state !== "deleted" ? found : refuse("unknownMessage");
  }

  edit(id: string, body: unknown, uploads: readonly Upload[]): model.Message {
    const message = this.message(id);
    message.edit(draft(body, uploads, []));
    return message;
  }

  #carryOut(type: Callback, data: unknown, uploads: readonly Upload[]): Answer {
    const { person, channel, owners, source, focused } = this.action;
    switch (type) {
      case Callback.ChannelMessageWithSource:
        this.original = this.#post(draft(data, uploads, DATA));
        return { type: "message", message: this.original.json };
      case Callback.DeferredChannelMessageWithSource: {
        const flags = MessageFlags.Loading | (parse(deferral, data, DATA)?.flags ?? 0);
        this.original = this.#post({ body: { flags }, uploads: [], at: DATA, viaInteraction: true });
        return { type: "deferredMessage", message: this.original.json };
      }
      case Callback.UpdateMessage:
        source?.edit(draft(data, uploads, DATA));
        this.original = source;
        return { type: "update", message: source?.json };
      case Callback.DeferredMessageUpdate:
        parse(deferral, data, DATA);
        this.original = source;
        return { type: "deferredUpdate", message: source?.json };
      case Callback.Modal: {
        const form = parseModal(data, this.world.application.emojis, DATA);
        person.show({ form, channel, owners, source });
        return { type: "modal", modal: form as Modal };
      }
      case Callback.LaunchActivity:
        if (!this.world.application.hasActivities) refuse("noActivity");
        if (channel.guild?.activities === false) refuse("missingPermissions");
        return { type: "activity", activity: this.world.activities.join(person, channel) };
      default:
        return { type: "choices", choices: parseSuggestions(data, focused as ApplicationCommandOptionType, DATA) };
    }
  }

  #post(request: Draft): model.Message {
    const { type, person, channel, owners, source, commandName } = this.action;
    const forced = this.#external && channel.guild?.externalApps === false;
    const flags = (request.body.flags ?? 0) | (forced ? MessageFlags.Ephemeral : 0);
    const application = this.world.bot.id;
    const cause = { id: this.id, type, user: person.json() };
    const fields = {
      application_id: application,
      webhook_id: application,
      interaction_metadata: {
        ...cause,
        name: commandName,
        authorizing_integration_owners: owners,
        interacted_message_id: source?.id,
      },
      ...(commandName &&
        !this.original && { type: MessageType.ChatInputCommand, interaction: { ...cause, name: commandName } }),
      // Nobody else has the clicked message, so to them this is a reply to one that cannot be loaded.
      ...(source?.viewer &&
        !(flags & MessageFlags.Ephemeral) && {
          type: MessageType.Reply,
          message_reference: { message_id: source.id, channel_id: channel.id, guild_id: channel.guild?.id },
          referenced_message: null,
        }),
    } as Partial<APIMessage>;
    return new Message(this.world, channel, {
      draft: { ...request, body: { ...request.body, flags } },
      user: person,
      fields,
    });
  }
}

function draft(body: unknown, uploads: readonly Upload[], at: Path): Draft {
  return { body: parseMessage(body, at), uploads, at, viaInteraction: true };
}

function allowedCallbacks({ type, source }: Action): Callback[] {
  if (type === InteractionType.ApplicationCommandAutocomplete) return [Callback.ApplicationCommandAutocompleteResult];
  return [
    Callback.ChannelMessageWithSource,
    Callback.DeferredChannelMessageWithSource,
    ...(source ? [Callback.DeferredMessageUpdate, Callback.UpdateMessage] : []),
    ...(type === InteractionType.ModalSubmit ? [] : [Callback.Modal]),
    Callback.LaunchActivity,
  ];
}
