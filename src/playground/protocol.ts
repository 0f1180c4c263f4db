import type { APIApplicationCommand, APIMessage } from "discord.js";
import { z } from "zod";
import type { Answer, Channel } from "../stand-in/index.ts";
import { LOCALES, type Locale, MAX_CHAT_LENGTH, MAX_NAME_LENGTH, MAX_TEXT_OPTION_LENGTH } from "./limits.ts";

const id = z.string().regex(/^\d{17,20}$/);
const key = z.string().min(1).max(100);
const longText = z.string().max(MAX_TEXT_OPTION_LENGTH);
const selection = z.array(key).max(25);
const optionValue = z.union([longText, z.number(), z.boolean()]);
const invocation = { channel: id, name: key, options: z.record(key, optionValue) };

export const localeSchema = z.enum(LOCALES);

export const profileSchema = z.object({
  name: z.string().trim().min(1).max(MAX_NAME_LENGTH),
  locale: localeSchema,
  admin: z.boolean(),
});

const actionSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("command"), ...invocation }),
  z.object({ type: z.literal("autocomplete"), ...invocation, focused: key }),
  z.object({ type: z.literal("click"), message: id, customId: key }),
  z.object({ type: z.literal("select"), message: id, customId: key, values: selection }),
  z.object({ type: z.literal("submit"), customId: key, fields: z.record(key, z.union([longText, selection])) }),
  z.object({ type: z.literal("say"), channel: id, text: z.string().trim().min(1).max(MAX_CHAT_LENGTH) }),
  z.object({ type: z.literal("dismiss"), message: id }),
  z.object({ type: z.literal("delete"), message: id }),
  z.object({ type: z.literal("read"), channel: id }),
  z.object({ type: z.literal("addPerson"), profile: profileSchema }),
  z.object({ type: z.literal("editPerson"), profile: profileSchema }),
  z.object({ type: z.literal("setServerLocale"), locale: localeSchema }),
]);

/** The body of `POST /actions`. */
export const requestSchema = z.object({ person: id, action: actionSchema });

export type Action = z.infer<typeof actionSchema>;
export type OptionValue = z.infer<typeof optionValue>;
export type Profile = z.infer<typeof profileSchema>;

/** The answer to an action. What the bot posts or edits arrives as events instead. */
export interface Outcome extends Pick<Answer, "choices" | "modal"> {
  unanswered?: boolean;
  addedPerson?: string;
}

export interface Member extends Profile {
  id: string;
  installed: boolean;
}

export interface Room extends Pick<Channel, "id" | "name" | "kind" | "hasBot"> {
  inServer: boolean;
  /** The ids of those who can see it. */
  people: string[];
  /** The ids of the commands that the person has here, those for admins included. */
  commands: string[];
}

export interface Role {
  id: string;
  name: string;
  /** The ids of those who have it. */
  people: string[];
}

export interface Ping {
  person: string;
  channel: string;
}

/** What one person can know. */
export interface World {
  locale: Locale;
  bot: { id: string; name: string };
  people: Member[];
  channels: Room[];
  /** Of the server with the bot. */
  roles: Role[];
  commands: readonly APIApplicationCommand[];
  /** What may be typed for a yes-or-no option. */
  truths: Record<"yes" | "no", string[]>;
  /** The address of each custom emoji's picture, by id and by `:name:`, since a message from an earlier run has its old id. */
  emojis: Record<string, string>;
}

/** What `/events?person=ID` sends. The first is always a snapshot. */
export type PageEvent =
  | { type: "snapshot"; person: string; world: World; pings: Ping[]; messages: APIMessage[] }
  | { type: "world"; world: World }
  | { type: "pings"; pings: Ping[] }
  | { type: "created" | "edited"; message: APIMessage }
  | { type: "deleted"; id: string };
