import { ApplicationCommandOptionType as OptionType } from "discord-api-types/v10";
import type { Texts } from "../../../texts/catalogue.ts";
import { type Choice, type Command, fold, type Option } from "./catalogue.ts";
import { type Field, type ParsedLine, type Picks, unusedOptions } from "./line.ts";

export interface Suggestion {
  label: string;
  description?: string;
  note?: string | undefined;
  /** The whole line once this is picked. */
  line: string;
  picks?: Picks;
}

export interface Menu {
  title: string;
  hint?: string;
  suggestions: Suggestion[];
  /** Whether Enter picks the first suggestion. When false, the line may be complete, and Enter sends it. */
  unfinished: boolean;
  /** The field whose suggestions must come from the bot. */
  asks?: Field;
}

function withNextRequired(line: string, unused: Option[]): string {
  const required = unused.find(({ definition }) => definition.required);
  return required ? `${line} ${required.label}:` : `${line} `;
}

export const lineFor = (command: Command): string => withNextRequired(`/${command.label}`, command.options);

export function commandMenu(line: string, commands: Command[], t: Texts<"playground">): Menu {
  const typed = fold(line).slice(1).trim().split(" ");
  const inName = (command: Command): boolean =>
    typed.every((word) => command.words.flat().some((spelling) => spelling.startsWith(word)));
  const inText = (command: Command): boolean =>
    typed.every((word) => fold(`${command.label} ${command.description}`).includes(word));
  const byName = commands.filter(inName);
  const suggestions = (byName.length ? byName : commands.filter(inText)).map((command) => ({
    label: `/${command.label}`,
    description: command.description,
    line: lineFor(command),
  }));
  return { title: t("commands"), suggestions, unfinished: true };
}

function optionMenu(line: string, parsed: ParsedLine, partial: string, t: Texts<"playground">): Menu {
  const before = line.slice(0, line.length - partial.length).trimEnd();
  const suggestions = unusedOptions(parsed)
    .filter(({ spellings }) => spellings.some((spelling) => spelling.startsWith(fold(partial))))
    .map(({ label, description, definition }) => ({
      label,
      description,
      note: definition.required ? t("required-option") : undefined,
      line: `${before} ${label}:`,
    }));
  const { label, description } = parsed.command;
  return { title: `/${label}`, hint: description, suggestions, unfinished: partial !== "" };
}

export function valueSuggestion(line: string, parsed: ParsedLine, field: Field, choice: Picks[string]): Suggestion {
  // A colon in the label could be read back as the start of another option.
  const label = choice.label.replaceAll(":", "").trim();
  return {
    label: choice.label,
    line: withNextRequired(line.slice(0, field.start) + label, unusedOptions(parsed)),
    picks: { [field.option.definition.name]: { label, value: choice.value } },
  };
}

/** What can come next at the end of a line whose command is known. */
export function argumentMenu(line: string, parsed: ParsedLine, t: Texts<"playground">): Menu {
  const field = parsed.fields.at(-1);
  if (!field) return optionMenu(line, parsed, parsed.stray.trimStart(), t);

  const { label, description, choices, definition } = field.option;
  const typed = fold(field.text);
  const isExact = (choice: Choice): boolean => choice.spellings.includes(typed);
  const matching = choices?.filter(({ spellings }) => spellings.some((spelling) => spelling.includes(typed))) ?? [];
  const nextWord = /\S\s+(\S*)$/.exec(field.text)?.[1];
  if (nextWord !== undefined && (matching.length === 0 || matching.some(isExact))) {
    const menu = optionMenu(line, parsed, nextWord, t);
    // After free text, the last word may be part of that text, so Enter must still send it.
    const isFreeText = !choices && definition.type === OptionType.String;
    if (nextWord === "" || menu.suggestions.length) return { ...menu, unfinished: menu.unfinished && !isFreeText };
  }

  const heading = { title: label, hint: description };
  if ("autocomplete" in definition && definition.autocomplete) {
    return { ...heading, suggestions: [], unfinished: typed === "", asks: field };
  }
  const suggestions = matching.map((choice) => valueSuggestion(line, parsed, field, choice));
  return { ...heading, suggestions, unfinished: !matching.some(isExact) };
}
