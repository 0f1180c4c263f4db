import { type APIApplicationCommandBasicOption, type Locale, ApplicationCommandOptionType as Type } from "discord.js";
import type { Installation } from "../../discord/installation.ts";
import { LIMITS } from "../../discord/screen.ts";
import { discordLocalesOf, type Language } from "../../texts/catalogue.ts";
import { type OptionValue, PRESET_SUBCOMMAND } from "../server-settings.ts";
import { PLAYER_TEXTS } from "../texts/index.ts";

/** An option of a game's `new` for which a server can set a default. */
export interface Preset {
  name: string;
  label: string;
  description: string;
  /** None for a number with more values than a menu can hold. */
  choices: { label: string; value: OptionValue }[];
  range: [least: number, most: number];
}

/** As many as a message has room for. */
const MAX_PRESETS = 11;

function presetOf(option: APIApplicationCommandBasicOption, language: Language): Preset[] {
  const locale = discordLocalesOf(language)[0] as Locale;
  const texts = PLAYER_TEXTS.in(language);
  const preset = (choices: Preset["choices"], range: Preset["range"] = [0, 0]): Preset[] => [
    {
      name: option.name,
      label: option.name_localizations?.[locale] ?? option.name,
      description: option.description_localizations?.[locale] ?? option.description,
      choices,
      range,
    },
  ];
  if (option.type === Type.Boolean)
    return preset([true, false].map((value) => ({ label: texts(value ? "settings-yes" : "settings-no"), value })));
  if ("choices" in option && option.choices) {
    return preset(
      option.choices.map(({ name, name_localizations, value }) => ({
        label: name_localizations?.[locale] ?? name,
        value,
      })),
    );
  }
  if (option.type !== Type.Integer || option.min_value === undefined || option.max_value === undefined) return [];
  const { min_value: least, max_value: most } = option;
  const length = most - least + 1 < LIMITS.choices ? most - least + 1 : 0;
  return preset(
    Array.from({ length }, (_, index) => ({ label: String(least + index), value: least + index })),
    [least, most],
  );
}

/** They are read from the command's own definition, so a game has nothing to declare. */
export const presetsOf = (app: Installation, game: string, language: Language): Preset[] =>
  app
    .optionsOf(game, PRESET_SUBCOMMAND)
    .flatMap((option) => presetOf(option, language))
    .slice(0, MAX_PRESETS);
