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
import type { Localized } from "../language.ts";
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

/** A name and a description in each language. Handlers always get the English name. */
export type Words = Localized<readonly [name: string, description: string]>;

// Discord has no plain "es", and es-419 falls back to es-ES.
const translations = (es: string, pt: string): LocalizationMap => ({ "es-ES": es, "pt-BR": pt });

interface Named {
  name: string;
  name_localizations: LocalizationMap;
  description: string;
  description_localizations: LocalizationMap;
}

export const named = ({ en, es, pt }: Words): Named => ({
  name: en[0],
  name_localizations: translations(es[0], pt[0]),
  description: en[1],
  description_localizations: translations(es[1], pt[1]),
});

export const choiceOption = (
  words: Words,
  choices: Record<string, Localized<string>>,
): APIApplicationCommandBasicOption => ({
  type: ApplicationCommandOptionType.String,
  ...named(words),
  choices: Object.entries(choices).map(([value, { en, es, pt }]) => ({
    value,
    name: en,
    name_localizations: translations(es, pt),
  })),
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
    subcommands.find((subcommand) => subcommand.words.en[0] === interaction.options.getSubcommand(false));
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
