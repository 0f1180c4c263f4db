import { PermissionFlagsBits as Can } from "discord.js";
import type { AllowedMentions } from "../rules/message.ts";
import type { Channel, Person, World } from "./model.ts";

export interface Mentions {
  people: Person[];
  everyone: boolean;
}

/** Markdown is not parsed: a mention inside code, or behind a backslash, counts too. */
export function findMentions(world: World, channel: Channel, text: string, allowed: AllowedMentions): Mentions {
  const ids = new Set(Array.from(text.matchAll(/<@!?(\d+)>/g), (match) => match[1] as string));
  const people = [...ids]
    .filter((id) => allowed.parse?.includes("users") || allowed.users?.includes(id))
    .flatMap((id) => world.people.get(id) ?? []);
  const mayPingAll = allowed.parse?.includes("everyone") && channel.botPermissions & Can.MentionEveryone;
  return { people, everyone: Boolean(mayPingAll) && /@(everyone|here)/.test(text) };
}

export function whoIsNotified(channel: Channel, { people, everyone }: Mentions): Person[] {
  if (!channel.hasBot) return [];
  return everyone || channel.kind === "dm" ? channel.people : people.filter((person) => channel.admits(person));
}

/** A notification shows people, commands and custom emojis by name. */
export function preview(world: World, content: string): string {
  return content
    .replace(/<@!?(\d+)>/g, (_, id: string) => `@${world.people.get(id)?.name ?? "unknown-user"}`)
    .replace(/<(\/[^:>]+):\d+>/g, "$1")
    .replace(/<a?(:\w+:)\d+>/g, "$1");
}
