import { MessageFlags, ComponentType as Type } from "discord.js";
import { z } from "zod";
import { invalid, type Path, refuse } from "../errors.ts";
import { type MessageComponent, messageComponent } from "./component-shapes.ts";
import { checkComponents, flatten, type KnownEmojis, type Placed } from "./components.ts";
import { checkEmbeds, type Embed, embed } from "./embeds.ts";
import { flag, parse, snowflake, text } from "./fields.ts";

const SETTABLE_FLAGS =
  MessageFlags.SuppressEmbeds |
  MessageFlags.SuppressNotifications |
  MessageFlags.IsComponentsV2 |
  MessageFlags.Ephemeral;

const ids = z.array(snowflake).max(100).nullish();
const allowedMentions = z.strictObject({
  parse: z.array(z.enum(["users", "roles", "everyone"])).nullish(),
  users: ids,
  roles: ids,
  replied_user: flag,
});

// Loose, because discord.js sends its whole Attachment object for a file that is kept.
const attachment = z.looseObject({
  id: z.union([snowflake, z.number().int().min(0)]),
  filename: text(1, 1024).nullish(),
  description: text(0, 1024).nullish(),
});

// One shape serves every route, since discord.js sends `tts` and the nonce fields with replies and edits too.
const messageBody = z.strictObject({
  content: text(0, 2000).nullish(),
  embeds: z.array(embed).max(10).nullish(),
  components: z.array(messageComponent).nullish(),
  attachments: z.array(attachment).nullish(),
  allowed_mentions: allowedMentions.nullish(),
  flags: z
    .number()
    .int()
    .refine((flags) => (flags & SETTABLE_FLAGS) === flags, "Holds a flag that a bot cannot set.")
    .nullish(),
  tts: flag,
  nonce: z.union([text(0, 25), z.number().int()]).nullish(),
  enforce_nonce: flag,
  message_reference: z
    .strictObject({
      type: z.literal(0).nullish(),
      message_id: snowflake,
      channel_id: snowflake.nullish(),
      guild_id: snowflake.nullish(),
      fail_if_not_exists: flag,
    })
    .nullish(),
});

export type MessageBody = z.infer<typeof messageBody>;
export type AllowedMentions = z.infer<typeof allowedMentions>;

/** What a message holds once a request is merged into it. */
export interface Contents {
  content: string;
  embeds: Embed[];
  components: MessageComponent[];
  flags: number;
}

export function parseMessage(value: unknown, at: Path): MessageBody {
  const body = parse(messageBody, value ?? {}, at);
  for (const kind of ["users", "roles"] as const) {
    if (body.allowed_mentions?.parse?.includes(kind) && body.allowed_mentions[kind]?.length) {
      const message = `parse:["${kind}"] and ${kind}: [ids...] are mutually exclusive.`;
      invalid([...at, "allowed_mentions"], "MESSAGE_ALLOWED_MENTIONS_PARSE_EXCLUSIVE", message);
    }
  }
  return body;
}

/** Checks the whole message, because an edit can break a rule together with what it leaves in place. */
export function checkContents(contents: Contents, fileCount: number, emojis: KnownEmojis, at: Path): void {
  const placed = flatten(contents.components, at);
  if (contents.flags & MessageFlags.IsComponentsV2) checkV2(contents, placed, at);
  else checkClassic(contents, fileCount, at);
  checkComponents(placed, emojis);
}

export function displayedText(placed: readonly Placed[]): string[] {
  return placed.flatMap(({ component }) => (component.type === Type.TextDisplay ? [component.content] : []));
}

function checkV2(contents: Contents, placed: readonly Placed[], at: Path): void {
  for (const legacy of ["content", "embeds"] as const) {
    if (contents[legacy].length === 0) continue;
    const message = `The '${legacy}' field cannot be used when using MessageFlags.IS_COMPONENTS_V2`;
    invalid([...at, legacy], "MESSAGE_CANNOT_USE_LEGACY_FIELDS_WITH_COMPONENTS_V2", message);
  }
  const path = [...at, "components"];
  if (placed.length === 0) refuse("emptyMessage");
  if (placed.length > 40) {
    invalid(path, "COMPONENT_MAX_TOTAL_COMPONENTS_EXCEEDED", "Total number of components cannot exceed 40");
  }
  if (displayedText(placed).join("").length > 4000) {
    invalid(path, "COMPONENT_DISPLAYABLE_TEXT_SIZE_EXCEEDED", "Displayable text size exceeds maximum size of 4000");
  }
}

function checkClassic({ content, embeds, components }: Contents, fileCount: number, at: Path): void {
  const stray = components.findIndex((component) => component.type !== Type.ActionRow);
  if (stray >= 0) {
    invalid([...at, "components", stray], "UNION_TYPE_CHOICES", "Without IS_COMPONENTS_V2, only rows are allowed.");
  }
  if (components.length > 5) invalid([...at, "components"], "BASE_TYPE_MAX_LENGTH", "Must be 5 or fewer in length.");
  if (!content.trim() && embeds.length + components.length + fileCount === 0) refuse("emptyMessage");
  checkEmbeds(embeds, at);
}
