import { MAX_CHAT_LENGTH } from "../../limits.ts";
import type { Action } from "../../protocol.ts";
import type { Session } from "../session.ts";
import { fold } from "./catalogue.ts";
import { isCommandLine, type Picks, type Problem, parseLine, readOptions } from "./line.ts";

type Speaker = Pick<Session, "me" | "channel" | "world" | "commands" | "t">;

/** What sending a line does, or why it cannot be sent. */
export function actionFor(line: string, picks: Picks, speaker: Speaker): Action | Problem {
  const { me, channel, world, commands, t } = speaker;
  if (!isCommandLine(line)) {
    const text = line.trim().replace(/(?<!\S)@([\p{L}\p{N}]+)/gu, (typed, name: string) => {
      const person = world.people.find((candidate) => fold(candidate.name) === fold(name));
      return person ? `<@${person.id}>` : typed;
    });
    if (text.length > MAX_CHAT_LENGTH) return { problem: t("length-between", { min: 1, max: MAX_CHAT_LENGTH }) };
    return { type: "say", channel: channel.id, text };
  }
  const parsed = parseLine(line, commands);
  if (!parsed) return { problem: t("unknown-command", { typed: line.trim().split(/\s+/, 2).join(" ") }) };
  const { name, label, adminsOnly } = parsed.command;
  if (adminsOnly && !me.admin) return { problem: t("admins-only", { command: label }) };
  const read = readOptions(parsed, picks, t);
  return "problem" in read ? read : { type: "command", channel: channel.id, name, options: read.options };
}
