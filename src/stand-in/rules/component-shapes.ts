import { ComponentType as Type } from "discord.js";
import { z } from "zod";
import { colour, flag, integer, link, snowflake, text } from "./fields.ts";

function component<const T extends Type, Shape extends z.ZodRawShape>(
  type: T | readonly T[],
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<T>; id: typeof id } & Shape> {
  return z.strictObject({ type: z.literal([type].flat() as T[]), id, ...shape });
}

const id = integer(0, 2 ** 31 - 1).nullish();
const customId = text(1, 100);
const emoji = z.strictObject({ id: snowflake.nullish(), name: text(1, 32).nullish(), animated: flag }).nullish();

// A component copied from a received message carries fields that Discord added, and ignores when they come back.
const added = z.unknown().optional();
const media = z.strictObject({
  url: link(2048, /^(https?|attachment):\/\//),
  proxy_url: added,
  content_type: added,
  attachment_id: added,
});
const picture = { media, description: text(1, 1024).nullish(), spoiler: flag };

const button = component(Type.Button, {
  style: integer(1, 5),
  custom_id: customId.nullish(),
  label: text(0, 80).nullish(),
  emoji,
  url: link(512, /^(https?|discord):\/\//).nullish(),
  disabled: flag,
});

const choice = { label: text(1, 100), value: text(1, 100), description: text(0, 100).nullish(), default: flag };
const select = {
  custom_id: customId,
  placeholder: text(0, 150).nullish(),
  min_values: integer(0, 25).nullish(),
  max_values: integer(1, 25).nullish(),
  disabled: flag,
  required: flag,
};
const stringSelect = component(Type.StringSelect, {
  ...select,
  options: z
    .array(z.strictObject({ ...choice, emoji }))
    .min(1)
    .max(25),
});
const entitySelect = component([Type.UserSelect, Type.RoleSelect, Type.MentionableSelect, Type.ChannelSelect], {
  ...select,
  default_values: z
    .array(z.strictObject({ id: snowflake, type: z.enum(["user", "role", "channel"]) }))
    .max(25)
    .nullish(),
  channel_types: z.array(integer(0, 16)).nullish(),
});

const row = component(Type.ActionRow, {
  components: z
    .array(z.discriminatedUnion("type", [button, stringSelect, entitySelect]))
    .min(1)
    .max(5),
});
const textDisplay = component(Type.TextDisplay, { content: text(1, 4000).regex(/\S/, "Must not be blank.") });
const blocks = [
  row,
  textDisplay,
  component(Type.Section, {
    components: z.array(textDisplay).min(1).max(3),
    accessory: z.discriminatedUnion("type", [button, component(Type.Thumbnail, picture)]),
  }),
  component(Type.MediaGallery, { items: z.array(z.strictObject(picture)).min(1).max(10) }),
  component(Type.Separator, { divider: flag, spacing: integer(1, 2).nullish() }),
  component(Type.File, { file: media.extend({ url: link(2048, /^attachment:\/\//) }), spoiler: flag }),
] as const;

export const messageComponent = z.discriminatedUnion("type", [
  ...blocks,
  component(Type.Container, {
    components: z.array(z.discriminatedUnion("type", blocks)).min(1),
    accent_color: colour,
    spoiler: flag,
  }),
]);

const textInput = component(Type.TextInput, {
  custom_id: customId,
  style: integer(1, 2),
  label: text(1, 45).nullish(),
  value: text(0, 4000).nullish(),
  placeholder: text(0, 100).nullish(),
  min_length: integer(0, 4000).nullish(),
  max_length: integer(1, 4000).nullish(),
  required: flag,
});
const upToTen = {
  custom_id: customId,
  min_values: integer(0, 10).nullish(),
  max_values: integer(1, 10).nullish(),
  required: flag,
};
const choices = z.array(z.strictObject(choice)).max(10);
const field = z.discriminatedUnion("type", [
  textInput,
  stringSelect,
  entitySelect,
  component(Type.RadioGroup, { custom_id: customId, options: choices.min(2), required: flag }),
  component(Type.CheckboxGroup, { ...upToTen, options: choices.min(1) }),
  component(Type.Checkbox, { custom_id: customId, default: flag }),
  component(Type.FileUpload, upToTen),
]);

export const modalComponent = z.discriminatedUnion("type", [
  textDisplay,
  component(Type.ActionRow, { components: z.array(textInput).length(1) }),
  component(Type.Label, { label: text(1, 45), description: text(1, 100).nullish(), component: field }),
]);

export type Button = z.infer<typeof button>;
export type Field = z.infer<typeof field>;
export type ComponentEmoji = z.infer<typeof emoji>;
export type MessageComponent = z.infer<typeof messageComponent>;
export type ModalComponent = z.infer<typeof modalComponent>;
export type Component =
  MessageComponent | ModalComponent | Field | Extract<MessageComponent, { type: Type.Section }>["accessory"];
