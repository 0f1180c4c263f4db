import { isDeepStrictEqual } from "node:util";
import type { APIApplicationCommand } from "discord.js";
import type { Emoji } from "../api.ts";
import { invalid, refuse } from "../errors.ts";
import { type Command, parseCommands } from "../rules/commands.ts";
import { parseEmoji } from "../rules/emoji.ts";
import type { World } from "./model.ts";

/** The bot's global commands and emojis. */
export class Application {
  commands: APIApplicationCommand[] = [];
  readonly emojis = new Map<string, Emoji>();

  constructor(private readonly world: World) {}

  overwriteCommands(body: unknown): void {
    this.commands = parseCommands(body).map((command) => this.#register(command));
    this.world.changed({ kind: "commands" });
  }

  addEmoji(body: unknown): Emoji {
    const { name, format, bytes } = parseEmoji(body);
    if (this.emojis.size >= 2000) refuse("tooManyEmojis");
    if ([...this.emojis.values()].some((emoji) => emoji.name === name)) {
      invalid(["name"], "APPLICATION_EMOJI_NAME_ALREADY_TAKEN", "An emoji with this name already exists.");
    }
    const id = this.world.nextId();
    const file = `${id}.${format}`;
    const image = {
      name: file,
      contentType: `image/${format}`,
      bytes,
      url: `http://${this.world.host}/emojis/${file}`,
    };
    const emoji = { id, name, image };
    this.emojis.set(id, emoji);
    this.world.changed({ kind: "emojis" });
    return emoji;
  }

  deleteEmoji(id: string): void {
    if (!this.emojis.delete(id)) refuse("unknownEmoji");
    this.world.changed({ kind: "emojis" });
  }

  /** A command keeps its id while its name stays, and its version until it changes. */
  #register(command: Command): APIApplicationCommand {
    const old = this.commands.find(({ name, type }) => name === command.name && type === command.type);
    const registered: APIApplicationCommand = {
      id: old?.id ?? this.world.nextId(),
      application_id: this.world.bot.id,
      version: old?.version,
      name_localizations: null,
      description: "",
      description_localizations: null,
      dm_permission: true,
      contexts: null,
      integration_types: [0],
      nsfw: false,
      ...JSON.parse(JSON.stringify(command, dropUnset)),
      default_member_permissions: command.default_member_permissions?.toString() ?? null,
    };
    return old && isDeepStrictEqual(old, registered) ? old : { ...registered, version: this.world.nextId() };
  }
}

/** Discord does not echo a null, an empty list, or `false` for an option's switches. */
function dropUnset(key: string, value: unknown): unknown {
  const off = value === false && (key === "required" || key === "autocomplete");
  return off || value === null || (Array.isArray(value) && value.length === 0) ? undefined : value;
}
