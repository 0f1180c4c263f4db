import type { FormVisit } from "../../discord/command.ts";
import type { PrivateScreen } from "../../discord/screen.ts";
import type { Visit } from "../../discord/visit.ts";
import { LANGUAGES, type Language } from "../../texts/catalogue.ts";
import { isBlank } from "../model/names.ts";
import { type Preset, presetsOf } from "../model/presets.ts";
import { PINGS, type Preferences, setPreferences } from "../preferences.ts";
import type { Desk } from "../screens/desk.ts";
import { defaultsScreen, serverSettingsScreen, settingsScreen } from "../screens/settings.ts";
import { changeSettings, type OptionValue } from "../server-settings.ts";
import { PLAYER_TEXTS } from "../texts/index.ts";
import { type Form, openForm, refuseForm, typedIn, wholeNumber } from "./forms.ts";
import { adminOnly, type Handler, showing } from "./routing.ts";

const languageIn = (chosen: string | undefined): Language | null =>
  LANGUAGES.find((language) => language === chosen) ?? null;

const showSaved = (visit: Visit, draw: (desk: Desk, notice: string) => PrivateScreen): Promise<unknown> =>
  showing((desk) => draw(desk, desk.texts("form-saved")))(visit);

async function prefer(visit: Visit, change: Partial<Preferences>): Promise<unknown> {
  const { store, ledger } = visit.roost;
  // In turn, so that two quick changes both hold.
  visit.preferences = await ledger.run(visit.scope, () => setPreferences(store, visit.scope, visit.person.id, change));
  return showSaved(visit, settingsScreen);
}

async function setDefault(
  visit: Visit,
  game: string,
  { name }: Preset,
  value: OptionValue | undefined,
): Promise<unknown> {
  await changeSettings(visit, ({ defaults }) => ({
    defaults: { ...defaults, [game]: { ...defaults[game], [name]: value } },
  }));
  return showSaved(visit, (desk, notice) => defaultsScreen(desk, game, notice));
}

function withPreset<V extends Visit>(
  use: (visit: V, game: string, preset: Preset, chosen?: string) => Promise<unknown>,
): Handler<V> {
  return adminOnly((visit: V, game = "", name = "", chosen?: string) => {
    const preset = presetsOf(visit.roost.app, game, visit.language).find((candidate) => candidate.name === name);
    return preset ? use(visit, game, preset, chosen) : visit.tellOutdated();
  });
}

function numberForm({ language, settings }: Visit, game: string, { name, label, range }: Preset): Form {
  const texts = PLAYER_TEXTS.in(language);
  const value = String(settings.defaults[game]?.[name] ?? "");
  return {
    id: `settings:number:${game}:${name}`,
    backId: `settings:defaults:${game}`,
    title: texts("settings-defaults"),
    fields: [{ id: "number", label, hint: texts("settings-number-hint"), value, placeholder: range.join("–") }],
  };
}

export const showSettings = showing((desk) => settingsScreen(desk));

export const SETTINGS_PRESSES: Record<string, Handler> = {
  own: showSettings,
  language: (visit, chosen) => prefer(visit, { language: languageIn(chosen) }),
  display: (visit, chosen) => prefer(visit, { textOnly: chosen === "text" }),
  pings: (visit, chosen) => prefer(visit, { pings: PINGS.find((choice) => choice === chosen) ?? "all" }),
  server: adminOnly(showing((desk) => serverSettingsScreen(desk))),
  serverLanguage: adminOnly(async (visit: Visit, chosen?: string) => {
    await changeSettings(visit, () => ({ language: languageIn(chosen) }));
    return showSaved(visit, serverSettingsScreen);
  }),
  defaults: adminOnly(showing((desk, game) => defaultsScreen(desk, game))),
  preset: withPreset((visit, game, preset, chosen) =>
    setDefault(visit, game, preset, preset.choices.find(({ value }) => String(value) === chosen)?.value),
  ),
  number: withPreset((visit, game, preset) => openForm(visit, numberForm(visit, game, preset))),
  reset: adminOnly(async (visit: Visit, game = "") => {
    await changeSettings(visit, ({ defaults: { [game]: _, ...defaults } }) => ({ defaults }));
    return showSaved(visit, (desk, notice) => defaultsScreen(desk, game, notice));
  }),
};

export const SETTINGS_FORMS: Record<string, Handler<FormVisit>> = {
  number: withPreset((visit, game, preset) => {
    const [least, most] = preset.range;
    const typed = typedIn(visit, "number");
    const value = isBlank(typed) ? undefined : wholeNumber(typed, visit.language, least, most);
    if (value !== null) return setDefault(visit, game, preset, value);
    const number = PLAYER_TEXTS.in(visit.language)("form-whole-number", { least: String(least), most: String(most) });
    return refuseForm(visit, numberForm(visit, game, preset), { number });
  }),
};
