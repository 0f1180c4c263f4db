import { type Command, definitionOf } from "../src/discord/command.ts";
import { routes } from "../src/players/handlers/routing.ts";
import { SETTINGS_FORMS, SETTINGS_PRESSES, showSettings } from "../src/players/handlers/settings.ts";
import { WORDS } from "../src/players/texts/words.ts";

export const settings: Command = {
  definition: definitionOf(WORDS.settings),
  run: showSettings,
  press: routes(SETTINGS_PRESSES),
  submit: routes(SETTINGS_FORMS),
};
