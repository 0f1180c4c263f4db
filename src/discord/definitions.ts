import {
  type APIApplicationCommandBasicOption,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  type LocalizationMap,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from "discord.js";
import { catalogue, discordLocalesOf, ENGLISH, LANGUAGES, type Text, type Words } from "../texts/catalogue.ts";

/** A slash command as Discord registers it. */
export type Definition = RESTPostAPIChatInputApplicationCommandsJSONBody;

/** The words of the commands that are not a game's, and of the subcommands and options that the games share. */
export const { words: commonWords } = catalogue("commands");

const translations = (text: Text): LocalizationMap =>
  Object.fromEntries(
    // Discord drops one that equals the default, and the commands would then never look registered.
    LANGUAGES.filter((language) => text(language) !== text(ENGLISH)).map((language) => [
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

export const definitionOf = (words: Words, options?: Definition["options"]): Definition => ({
  type: ApplicationCommandType.ChatInput,
  ...named(words),
  options,
  contexts: [InteractionContextType.Guild, InteractionContextType.BotDM],
  integration_types: [ApplicationIntegrationType.GuildInstall],
});
