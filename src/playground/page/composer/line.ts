import { ApplicationCommandOptionType as OptionType } from "discord-api-types/v10";
import type { Texts } from "../../../texts/catalogue.ts";
import { MAX_TEXT_OPTION_LENGTH } from "../../limits.ts";
import type { OptionValue } from "../../protocol.ts";
import { type Choice, type Command, fold, type Option } from "./catalogue.ts";

export interface Field {
  option: Option;
  text: string;
  /** Where the value starts in the line. */
  start: number;
}

export interface ParsedLine {
  command: Command;
  /** What stands between the command and its first option. */
  stray: string;
  fields: Field[];
}

/** The autocomplete suggestion last picked for each option: the line shows its label, and the bot gets its value. */
export type Picks = Record<string, Pick<Choice, "label" | "value">>;

export type Problem = { problem: string };

export const isCommandLine = (line: string): boolean => line.trimStart().startsWith("/");

/** Splits `/command name:value …`. A value runs up to the next option's name, so it may hold spaces and colons. */
export function parseLine(line: string, commands: Command[]): ParsedLine | undefined {
  const afterSlash = line.indexOf("/") + 1;
  const words = [...line.slice(afterSlash).matchAll(/\S+/g)];
  const command = commands.find((candidate) =>
    candidate.words.every((spellings, index) => spellings.includes(fold(words[index]?.[0] ?? ""))),
  );
  const lastWord = command && words[command.words.length - 1];
  if (!lastWord) return undefined;

  const nameEnd = afterSlash + lastWord.index + lastWord[0].length;
  const marks = [...line.matchAll(/(?<=\s)([^\s:]+) ?:/g)].flatMap((match) => {
    const option = command.options.find(({ spellings }) => spellings.includes(fold(match[1] ?? "")));
    return option && match.index > nameEnd ? { option, at: match.index, start: match.index + match[0].length } : [];
  });
  const fields = marks.map(({ option, start }, index) => ({
    option,
    start,
    text: line.slice(start, marks[index + 1]?.at),
  }));
  return { command, stray: line.slice(nameEnd, marks[0]?.at), fields };
}

export function readValue(
  { option, text }: Field,
  picks: Picks,
  t: Texts<"playground">,
): { value: OptionValue } | Problem {
  const { definition, label, choices } = option;
  const typed = text.trim();
  if (typed === "") return { problem: t("missing-value", { option: label }) };
  const picked = picks[definition.name];
  if (picked?.label === typed) return picked;
  if (choices) {
    const choice =
      choices.find((each) => each.label === typed) ?? choices.find((each) => each.spellings.includes(fold(typed)));
    return (
      choice ?? { problem: t("not-a-choice", { option: label, choices: choices.map((each) => each.label).join(", ") }) }
    );
  }
  if (definition.type === OptionType.Integer || definition.type === OptionType.Number) {
    const value = /^[+-]?\d*[.,]?\d+$/.test(typed) ? Number(typed.replace(",", ".")) : Number.NaN;
    const { min_value: min = Number.MIN_SAFE_INTEGER, max_value: max = Number.MAX_SAFE_INTEGER } = definition;
    if (definition.type === OptionType.Integer && !Number.isInteger(value)) {
      return { problem: t("not-an-integer", { option: label }) };
    }
    if (Number.isNaN(value)) return { problem: t("not-a-number", { option: label }) };
    if (value < min) return { problem: t("too-small", { option: label, min }) };
    return value > max ? { problem: t("too-large", { option: label, max }) } : { value };
  }
  const { min_length: min = 1, max_length: max = MAX_TEXT_OPTION_LENGTH } =
    definition.type === OptionType.String ? definition : {};
  const fits = typed.length >= min && typed.length <= max;
  return fits ? { value: typed } : { problem: `${label}: ${t("length-between", { min, max })}` };
}

export const unusedOptions = ({ command, fields }: ParsedLine): Option[] =>
  command.options.filter((option) => !fields.some((field) => field.option === option));

/** The values to send, or the first thing that is wrong with the line. */
export function readOptions(
  parsed: ParsedLine,
  picks: Picks,
  t: Texts<"playground">,
): { options: Record<string, OptionValue> } | Problem {
  const { command, stray, fields } = parsed;
  const notAnOption = (text: string): Problem => ({
    problem: command.options.length
      ? t("stray-text", { text, options: command.options.map(({ label }) => label).join(", ") })
      : t("no-options", { command: command.label }),
  });
  if (stray.trim()) return notAnOption(stray.trim());

  const options = new Map<string, OptionValue>();
  for (const field of fields) {
    const { definition, label } = field.option;
    if (options.has(definition.name)) return { problem: t("repeated-option", { option: label }) };
    const read = readValue(field, picks, t);
    if ("problem" in read) {
      const misspeltOption = /\s([^\s:]+):/.exec(field.text)?.[1];
      return misspeltOption ? notAnOption(misspeltOption) : read;
    }
    options.set(definition.name, read.value);
  }
  const missing = unusedOptions(parsed).find(({ definition }) => definition.required);
  return missing
    ? { problem: t("missing-value", { option: missing.label }) }
    : { options: Object.fromEntries(options) };
}
