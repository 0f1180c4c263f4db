import { type Command, commonWords, definitionOf } from "../src/discord/command.ts";
import { routes } from "../src/players/handlers/routing.ts";
import { SETTINGS_FORMS, SETTINGS_PRESSES, showSettings } from "../src/players/handlers/settings.ts";

export const settings: Command = {
  definition: definitionOf(commonWords("settings")),
  run: showSettings,
  press: routes(SETTINGS_PRESSES),
  submit: routes(SETTINGS_FORMS),
};
