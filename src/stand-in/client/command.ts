import {
  type APIApplicationCommand,
  type APIApplicationCommandOption,
  ApplicationCommandType,
  ApplicationCommandOptionType as Kind,
} from "discord.js";
import { Impossible, type OptionValues } from "../api.ts";
import { contextOf, ownersFor } from "../world/installations.ts";
import type { Channel, Person, World } from "../world/model.ts";
import type { Entity, Resolved } from "./resolved.ts";

type Value = NonNullable<OptionValues[string]>;

const ENTITIES: Partial<Record<Kind, Entity[]>> = {
  [Kind.User]: ["user"],
  [Kind.Role]: ["role"],
  [Kind.Mentionable]: ["user", "role"],
  [Kind.Channel]: ["channel"],
};

export function offeredCommands(
  world: World,
  person: Person,
  channel: Channel,
  override: boolean,
): APIApplicationCommand[] {
  const { guild } = channel;
  if (!channel.admits(person)) return [];
  return world.application.commands.filter((command) => {
    const { type, integration_types: types, contexts, dm_permission, default_member_permissions } = command;
    if (type !== ApplicationCommandType.ChatInput || !ownersFor(person, channel, { types })) return false;
    if (!(contexts?.includes(contextOf(channel)) ?? (guild || dm_permission))) return false;
    if (!guild || override || default_member_permissions === null || guild.isAdmin(person)) return true;
    // "0" means admins only.
    const needed = BigInt(default_member_permissions);
    return needed !== 0n && (guild.permissionsOf(person) & needed) === needed;
  });
}

/** The `data` of a command, or of its autocomplete when there is a `focus`, if a client would let it be sent. */
export function commandData(
  offered: readonly APIApplicationCommand[],
  fullName: string,
  values: OptionValues,
  focus: string | undefined,
  resolved: Resolved,
): { command: APIApplicationCommand; data: object; focused: Kind | undefined } {
  const [name, ...path] = fullName.split(" ");
  const command = offered.find((each) => each.name === name);
  if (!command) throw new Impossible(`/${name} is not registered, or not offered to this person here.`);
  let focused: Kind | undefined;

  const fill = (options: readonly APIApplicationCommandOption[]): object[] => {
    const missing = options.find((option) => option.required && values[option.name] === undefined);
    if (missing && focus === undefined) throw new Impossible(`/${fullName} needs the option "${missing.name}".`);
    return Object.entries(values).flatMap(([name, value]): object[] => {
      if (value === undefined) return [];
      const option = options.find((each) => each.name === name);
      if (!option) throw new Impossible(`/${fullName} has no option "${name}".`);
      if (name !== focus) return [{ name, type: option.type, value: checked(option, value, resolved) }];
      if (!("autocomplete" in option && option.autocomplete)) throw new Impossible(`"${name}" has no autocomplete.`);
      focused = option.type;
      // What is being typed arrives as text, even for a number.
      return [{ name, type: option.type, value: String(value), focused: true }];
    });
  };
  const descend = (options: readonly APIApplicationCommandOption[], [next, ...rest]: string[]): object[] => {
    const branches = options.filter(
      (option) => option.type === Kind.Subcommand || option.type === Kind.SubcommandGroup,
    );
    if (next === undefined && branches.length === 0) return fill(options);
    const branch = branches.find((each) => each.name === next);
    if (!branch) throw new Impossible(`/${fullName} is not a complete, registered command.`);
    return [{ name: next, type: branch.type, options: descend(branch.options ?? [], rest) }];
  };

  const options = descend(command.options ?? [], path);
  const data = { id: command.id, name, type: command.type, resolved: resolved.json };
  return { command, data: options.length > 0 ? { ...data, options } : data, focused };
}

function checked(option: APIApplicationCommandOption, value: Value, resolved: Resolved): Value {
  const entities = ENTITIES[option.type];
  if (entities) {
    const id = typeof value === "object" ? value.id : String(value);
    resolved.add(entities, id, "channel_types" in option ? option.channel_types : undefined);
    return id;
  }
  const problem = problemWith(option, value);
  if (problem) throw new Impossible(`The option "${option.name}" ${problem}.`);
  return value;
}

function problemWith(option: APIApplicationCommandOption, value: Value): string | undefined {
  if ("choices" in option && option.choices) {
    const allowed: Value[] = option.choices.map((choice) => choice.value);
    return allowed.includes(value) ? undefined : `must be one of ${allowed.join(", ")}`;
  }
  switch (option.type) {
    case Kind.String: {
      const [min, max] = [option.min_length || 1, option.max_length ?? 6000];
      const fits = typeof value === "string" && value.length >= min && value.length <= max;
      return fits ? undefined : `must be text of ${min} to ${max} characters`;
    }
    case Kind.Integer:
    case Kind.Number: {
      const { min_value: min = Number.MIN_SAFE_INTEGER, max_value: max = Number.MAX_SAFE_INTEGER } = option;
      if (option.type === Kind.Integer && !Number.isInteger(value)) return "must be a whole number";
      return typeof value === "number" && value >= min && value <= max ? undefined : `must be from ${min} to ${max}`;
    }
    case Kind.Boolean:
      return typeof value === "boolean" ? undefined : "must be true or false";
    default:
      return "takes a file, which the stand-in's people cannot upload";
  }
}
