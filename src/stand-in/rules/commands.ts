import { ApplicationCommandType, ApplicationCommandOptionType as Kind } from "discord.js";
import { z } from "zod";
import { invalid, type Path } from "../errors.ts";
import { checkOrder, checkUnique, flag, integer, localized, parse, snowflake, sum, text } from "./fields.ts";

const slashName = z
  .string()
  .regex(/^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u, "Must be 1 to 32 letters, digits, hyphens or underscores.")
  .refine((name) => name === name.toLowerCase(), {
    message: "Must be lowercase.",
    params: { code: "APPLICATION_COMMAND_INVALID_NAME" },
  });

const named = {
  name: slashName,
  name_localizations: localized(slashName),
  description: text(1, 100),
  description_localizations: localized(text(1, 100)),
};

const VALUES = { [Kind.String]: text(0, 100), [Kind.Integer]: z.number().int(), [Kind.Number]: z.number() };
type Typed = keyof typeof VALUES;

export interface Choice {
  name: string;
  name_localizations?: Partial<Record<string, string>> | null;
  value: string | number;
}

function choiceList(kind: Typed): z.ZodType<Choice[]> {
  return z
    .array(z.strictObject({ name: text(1, 100), name_localizations: localized(text(1, 100)), value: VALUES[kind] }))
    .max(25);
}

const plain = { ...named, required: flag };
const numeric = ([Kind.Integer, Kind.Number] as const).map((kind) =>
  z.strictObject({
    ...plain,
    type: z.literal(kind),
    autocomplete: flag,
    choices: choiceList(kind).nullish(),
    min_value: VALUES[kind].nullish(),
    max_value: VALUES[kind].nullish(),
  }),
);
const leaves = [
  z.strictObject({
    ...plain,
    type: z.literal(Kind.String),
    autocomplete: flag,
    choices: choiceList(Kind.String).nullish(),
    min_length: integer(0, 6000).nullish(),
    max_length: integer(1, 6000).nullish(),
  }),
  z.strictObject({ ...plain, type: z.literal(Kind.Channel), channel_types: z.array(integer(0, 16)).nullish() }),
  z.strictObject({
    ...plain,
    type: z.literal([Kind.Boolean, Kind.User, Kind.Role, Kind.Mentionable, Kind.Attachment]),
  }),
  ...numeric,
] as const;

const branch = { ...named, required: z.literal(false).nullish() };
const subcommand = z.strictObject({
  ...branch,
  type: z.literal(Kind.Subcommand),
  options: z.array(z.discriminatedUnion("type", leaves)).max(25).nullish(),
});
const group = z.strictObject({
  ...branch,
  type: z.literal(Kind.SubcommandGroup),
  options: z.array(subcommand).max(25).nullish(),
});
const option = z.discriminatedUnion("type", [subcommand, group, ...leaves]);

const access = {
  default_member_permissions: z.union([z.string().regex(/^\d+$/), z.number().int().min(0)]).nullish(),
  dm_permission: flag,
  contexts: z.array(integer(0, 2)).min(1).nullish(),
  integration_types: z.array(integer(0, 1)).min(1).nullish(),
  nsfw: flag,
};
const command = z.discriminatedUnion("type", [
  z.strictObject({
    ...named,
    ...access,
    type: z.literal(ApplicationCommandType.ChatInput).default(ApplicationCommandType.ChatInput),
    options: z.array(option).max(25).nullish(),
  }),
  z.strictObject({
    ...access,
    type: z.literal([ApplicationCommandType.User, ApplicationCommandType.Message]),
    name: text(1, 32),
    name_localizations: localized(text(1, 32)),
    description: z.literal("").nullish(),
  }),
  z.strictObject({
    ...named,
    ...access,
    type: z.literal(ApplicationCommandType.PrimaryEntryPoint),
    handler: z.literal([1, 2]),
    // A bot carries this command over by sending back what it read.
    id: snowflake.optional(),
    application_id: snowflake.optional(),
    version: snowflake.optional(),
  }),
]);

const MOST: Partial<Record<ApplicationCommandType, number>> = {
  [ApplicationCommandType.ChatInput]: 100,
  [ApplicationCommandType.PrimaryEntryPoint]: 1,
};

export type Command = z.infer<typeof command>;
type Option = z.infer<typeof option>;

export function parseCommands(value: unknown): Command[] {
  const commands = parse(z.array(command), value);
  const keys = commands.map(({ type, name }) => `${name} (type ${type})`);
  checkUnique(keys, [], "APPLICATION_COMMANDS_DUPLICATE_NAME");
  for (const [index, each] of commands.entries()) {
    const most = MOST[each.type] ?? 15;
    if (commands.filter(({ type }) => type === each.type).length > most) {
      invalid([], "BASE_TYPE_MAX_LENGTH", `At most ${most} commands of type ${each.type} are allowed.`);
    }
    if (size(each) > 8000) invalid([index], "APPLICATION_COMMAND_TOO_LARGE", "Command exceeds maximum size (8000)");
    if ("options" in each) checkOptions(each.options ?? [], [index, "options"]);
  }
  return commands;
}

const SUGGESTIONS = new Map(
  ([Kind.String, Kind.Integer, Kind.Number] as const).map((kind): [Kind, z.ZodType<{ choices: Choice[] }>] => [
    kind,
    z.strictObject({ choices: choiceList(kind) }),
  ]),
);

/** An autocomplete answer, whose values must have the focused option's type. */
export function parseSuggestions(value: unknown, focused: Kind, at: Path): Choice[] {
  return parse(SUGGESTIONS.get(focused) ?? z.never(), value, at).choices;
}

function checkOptions(options: readonly Option[], at: Path): void {
  const duplicate = "APPLICATION_COMMAND_OPTIONS_NAME_ALREADY_EXISTS";
  const locales = new Set(options.flatMap((each) => Object.keys(each.name_localizations ?? {})));
  for (const locale of ["default", ...locales]) {
    const names = options.map((each) => (each as Sized).name_localizations?.[locale] ?? each.name);
    checkUnique(names, at, duplicate);
  }
  const branches = options.filter(({ type }) => type === Kind.Subcommand || type === Kind.SubcommandGroup);
  if (branches.length > 0 && branches.length < options.length) {
    invalid(at, "APPLICATION_COMMAND_OPTIONS_TYPE_INVALID", "Subcommands cannot be mixed with other options.");
  }
  for (const [index, each] of options.entries()) {
    const path = [...at, index];
    if (each.required && index > 0 && !options[index - 1]?.required) {
      invalid(path, "APPLICATION_COMMAND_OPTIONS_REQUIRED_INVALID", "Required options must come first.");
    }
    if ("choices" in each && each.choices?.length && each.autocomplete) {
      invalid(path, "APPLICATION_COMMAND_AUTOCOMPLETE_WITH_CHOICES", "Autocomplete cannot be used with choices.");
    }
    if ("min_value" in each) checkOrder(each.min_value, each.max_value, [...path, "min_value"]);
    if ("min_length" in each) checkOrder(each.min_length, each.max_length, [...path, "min_length"]);
    if ("options" in each) checkOptions(each.options ?? [], [...path, "options"]);
  }
}

interface Sized extends Omit<Choice, "value"> {
  description?: string | null;
  description_localizations?: Choice["name_localizations"];
  value?: Choice["value"];
  options?: Sized[] | null;
  choices?: Sized[] | null;
}

/** Only the longest translation of each field counts. */
function size(part: Sized): number {
  const longest = (field: "name" | "description"): number =>
    Math.max(...[part[field], ...Object.values(part[`${field}_localizations`] ?? {})].map((s) => s?.length ?? 0));
  const children = part.options ?? part.choices ?? [];
  return longest("name") + longest("description") + String(part.value ?? "").length + sum(children.map(size));
}
