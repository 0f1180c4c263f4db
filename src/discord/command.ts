import {
  type AnySelectMenuInteraction,
  type APIApplicationCommandBasicOption,
  type APIApplicationCommandOptionChoice,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  type AutocompleteInteraction,
  type ButtonInteraction,
  type ChatInputCommandInteraction,
  InteractionContextType,
  type LocalizationMap,
  type ModalSubmitInteraction,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from "discord.js";
import { catalogue, discordLocalesOf, ENGLISH, LANGUAGES, type Text, type Words } from "../texts/catalogue.ts";
import type { Site } from "../web/site.ts";
import type { Visit } from "./visit.ts";

export type CommandVisit = Visit<ChatInputCommandInteraction>;
export type SuggestVisit = Visit<AutocompleteInteraction>;
export type PressVisit = Visit<ButtonInteraction | AnySelectMenuInteraction>;
export type FormVisit = Visit<ModalSubmitInteraction>;
export type Choice = APIApplicationCommandOptionChoice<string>;

interface Handlers {
  run(visit: CommandVisit): Promise<unknown>;
  suggest?(visit: SuggestVisit): Promise<Choice[]>;
}

export interface Command extends Handlers {
  definition: RESTPostAPIChatInputApplicationCommandsJSONBody;
  /** Handles a control whose `custom_id` is this command's name and then `parts`, joined by colons. They are untrusted. */
  press?(visit: PressVisit, parts: string[]): Promise<unknown>;
  site?: Site;
  /** The same for a form. */
  submit?(visit: FormVisit, parts: string[]): Promise<unknown>;
}

export interface Subcommand extends Handlers {
  words: Words;
  options?: APIApplicationCommandBasicOption[];
}

/** The words of the commands that are not a game's, and of the subcommands and options that the games share. */
export const { words: commonWords } = catalogue("commands");

const translations = (text: Text): LocalizationMap =>
  Object.fromEntries(
    LANGUAGES.filter((language) => language !== ENGLISH).map((language) => [
      discordLocalesOf(language)[0],
      text(language),
    ]),
  );

interface Named {
  name: string;
  name_localizations: LocalizationMap;
  description: string;
  description_localizations: LocalizationMap;
}

export const named = ({ name, description }: Words): Named => ({
  name: name(ENGLISH),
  name_localizations: translations(name),
  description: description(ENGLISH),
  description_localizations: translations(description),
});

export const choiceOption = <const Value extends string | number>(
  words: Words<NoInfer<`${Value}`>>,
  values: readonly Value[],
): APIApplicationCommandBasicOption => ({
  type: ApplicationCommandOptionType.String,
  ...named(words),
  choices: values.map((value) => {
    const name = words.choice(`${value}`);
    return { value: `${value}`, name: name(ENGLISH), name_localizations: translations(name) };
  }),
});

export const booleanOption = (words: Words, required = false): APIApplicationCommandBasicOption => ({
  type: ApplicationCommandOptionType.Boolean,
  ...named(words),
  required,
});

export const integerOption = (words: Words, min: number, max: number): APIApplicationCommandBasicOption => ({
  type: ApplicationCommandOptionType.Integer,
  ...named(words),
  min_value: min,
  max_value: max,
});

/** Free text with suggestions. What arrives need not be one of them. */
export const suggestedOption = (words: Words, required = true): APIApplicationCommandBasicOption => ({
  type: ApplicationCommandOptionType.String,
  ...named(words),
  autocomplete: true,
  required,
});

export const definitionOf = (words: Words, options?: Command["definition"]["options"]): Command["definition"] => ({
  type: ApplicationCommandType.ChatInput,
  ...named(words),
  options,
  contexts: [InteractionContextType.Guild, InteractionContextType.BotDM],
  integration_types: [ApplicationIntegrationType.GuildInstall],
});

export function commandOf(words: Words, subcommands: readonly Subcommand[]): Command {
  const chosen = ({ interaction }: CommandVisit | SuggestVisit): Subcommand | undefined =>
    subcommands.find((subcommand) => subcommand.words.name(ENGLISH) === interaction.options.getSubcommand(false));
  return {
    definition: definitionOf(
      words,
      subcommands.map(({ words, options }) => ({
        type: ApplicationCommandOptionType.Subcommand,
        ...named(words),
        options,
      })),
    ),
    run: (visit) => chosen(visit)?.run(visit) ?? visit.tellOutdated(),
    suggest: async (visit) => (await chosen(visit)?.suggest?.(visit)) ?? [],
  };
}
