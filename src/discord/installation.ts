import { isDeepStrictEqual } from "node:util";
import {
  type APIApplicationCommand,
  type APIApplicationCommandBasicOption,
  type APIEmoji,
  type APIMessageComponentEmoji,
  ApplicationCommandOptionType,
  type Interaction,
  PermissionsBitField,
  type REST,
  Routes,
} from "discord.js";
import type { Log } from "../log.ts";
import type { Language } from "../texts/catalogue.ts";
import type { Definition } from "./definitions.ts";

export interface EmojiArt {
  name: string;
  /** A 128×128 PNG. */
  render(): Promise<Buffer>;
}

/** How to draw a screen for its readers. */
export interface Display {
  app: Installation;
  language: Language;
  /** False for a text-only display. */
  pictures: boolean;
}

/** The fields of a command, an option or a choice that we set. Discord adds others, and drops empty ones. */
const OUR_FIELDS =
  /^(type|name|description|(name|description)_localizations|[a-z]{2}-\w+|options|choices|value|required|autocomplete|(min|max)_(value|length)|contexts|integration_types|default_member_permissions|\d*)$/;

const ours = (field: string, value: unknown): unknown =>
  OUR_FIELDS.test(field) && value !== null && value !== false && !isDeepStrictEqual(value, []) ? value : undefined;

const comparable = (commands: readonly { name: string }[]): Record<string, unknown> =>
  Object.fromEntries(commands.map((command) => [command.name, JSON.parse(JSON.stringify(command, ours))]));

export const sameCommands = (some: readonly { name: string }[], others: readonly { name: string }[]): boolean =>
  isDeepStrictEqual(comparable(some), comparable(others));

export const definitionsOf = (
  commands: readonly { definition: Definition; definitionWithPages?: Definition }[],
  publicUrl: string | undefined,
): Definition[] =>
  commands.map(({ definition, definitionWithPages }) => (publicUrl && definitionWithPages) || definition);

export async function registeredCommands(rest: REST, application: string): Promise<APIApplicationCommand[]> {
  const query = new URLSearchParams({ with_localizations: "true" });
  return (await rest.get(Routes.applicationCommands(application), { query })) as APIApplicationCommand[];
}

/** What this Discord application holds of ours. The ids differ from one application to the next. */
export class Installation {
  private readonly commands = new Map<string, string>();
  private definitions: readonly Definition[] = [];
  private readonly emojis = new Map<string, APIMessageComponentEmoji>();

  constructor(
    readonly id: string,
    private readonly rest: REST,
    private readonly log: Log,
  ) {}

  /** A command such as "cubirds table", which each client shows in its own language and runs on a tap. */
  mention(path: string): string {
    const id = this.commands.get(path.split(" ")[0] ?? "");
    return id ? `</${path}:${id}>` : `\`/${path}\``;
  }

  optionsOf(command: string, subcommand: string): APIApplicationCommandBasicOption[] {
    const found = this.definitions
      .find(({ name }) => name === command)
      ?.options?.find(({ name }) => name === subcommand);
    return (found?.type === ApplicationCommandOptionType.Subcommand && found.options) || [];
  }

  /** Nothing if it could not be uploaded, so a screen must read well without it. */
  emoji(name: string): APIMessageComponentEmoji | undefined {
    return this.emojis.get(name);
  }

  emojiText(name: string): string | undefined {
    const emoji = this.emojis.get(name);
    return emoji && `<:${name}:${emoji.id}>`;
  }

  async registerCommands(definitions: readonly Definition[]): Promise<void> {
    let registered = await registeredCommands(this.rest, this.id);
    if (!sameCommands(registered, definitions)) {
      registered = (await this.rest.put(Routes.applicationCommands(this.id), {
        body: definitions,
      })) as APIApplicationCommand[];
      this.log.debug("Registered the slash commands");
    }
    this.definitions = definitions;
    for (const { name, id } of registered) this.commands.set(name, id);
  }

  async uploadEmojis(art: readonly EmojiArt[]): Promise<void> {
    const route = Routes.applicationEmojis(this.id);
    try {
      const { items } = (await this.rest.get(route)) as { items: APIEmoji[] };
      for (const { name, render } of art) {
        let emoji = items.find((item) => item.name === name);
        if (!emoji) {
          const image = `data:image/png;base64,${(await render()).toString("base64")}`;
          emoji = (await this.rest.post(route, { body: { name, image } })) as APIEmoji;
        }
        if (emoji.id) this.emojis.set(name, { id: emoji.id, name });
      }
    } catch (err) {
      this.log.warn({ err }, "Could not upload the emojis: words stand in for them until the next start");
    }
  }
}

/** All that the bot needs. */
export const NEEDED = ["ViewChannel", "SendMessages", "SendMessagesInThreads", "AttachFiles"] as const;

/** What keeps the bot from writing in a channel as it should: a permission, a locked thread, or an unexplained refusal. */
export type Obstacle = (typeof NEEDED)[number] | "LockedThread" | "Refused";

export function obstaclesOf({ guildId, channel, appPermissions }: Interaction): Obstacle[] {
  if (!guildId) return [];
  const unused = channel?.isThread() ? "SendMessages" : "SendMessagesInThreads";
  const missing: Obstacle[] = NEEDED.filter((permission) => permission !== unused && !appPermissions.has(permission));
  return channel?.isThread() && channel.locked ? [...missing, "LockedThread"] : missing;
}

/** Without pictures there is still text. */
export const stopsPosting = (obstacles: readonly Obstacle[]): boolean =>
  obstacles.some((obstacle) => obstacle !== "AttachFiles");

/** Editing one's own message needs no right to send. */
export const stopsEditing = (obstacles: readonly Obstacle[]): boolean =>
  obstacles.some((obstacle) => obstacle === "ViewChannel" || obstacle === "LockedThread" || obstacle === "Refused");

export const lackedPermissions = (granted: string): string[] =>
  new PermissionsBitField(BigInt(granted)).missing(NEEDED).map((name) => name.replace(/\B[A-Z]/g, " $&"));

export const inviteLink = (application: string): string =>
  `https://discord.com/oauth2/authorize?client_id=${application}&scope=bot+applications.commands&permissions=${PermissionsBitField.resolve(NEEDED)}`;
