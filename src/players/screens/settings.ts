import { LIMITS, menu, type PrivateScreen, row, small, text } from "../../discord/screen.ts";
import { LANGUAGES, type Language, languageName } from "../../texts/catalogue.ts";
import { type Preset, presetsOf } from "../model/presets.ts";
import { PINGS } from "../preferences.ts";
import { type OptionValue, PRESET_SUBCOMMAND } from "../server-settings.ts";
import { type Components, type Desk, picker, section } from "./desk.ts";

const UNSET = "unset";

function setting(id: string, title: string, labels: [value: string, label: string][], chosen: string): Components {
  const options = labels.map(([value, label]) => ({ value, label }));
  return [text(`**${title}**`), picker(id, title, options, chosen)];
}

function languageSetting({ texts }: Desk, id: string, title: string, chosen: Language | null): Components {
  const languages = LANGUAGES.map((language): [string, string] => [language, languageName(language)]);
  return setting(id, title, [[UNSET, texts("settings-follow-discord")], ...languages], chosen ?? UNSET);
}

export function settingsScreen(desk: Desk, notice = ""): PrivateScreen {
  const { texts } = desk;
  const { preferences, isAdmin } = desk.visit;
  const pings = PINGS.map((choice): [string, string] => [choice, texts(`settings-pings-${choice}`)]);
  return desk.screen([
    text(`## ⚙️ ${texts("settings-title")}`),
    ...languageSetting(desk, "settings:language", texts("settings-language"), preferences.language),
    ...setting(
      "settings:display",
      texts("settings-display"),
      (["pictures", "text"] as const).map((display) => [display, texts(`settings-display-${display}`)]),
      preferences.textOnly ? "text" : "pictures",
    ),
    ...setting("settings:pings", texts("settings-pings"), pings, preferences.pings),
    text(small(texts("settings-note")), notice),
    row(desk.link("profile"), isAdmin && desk.button("settings:server", "server-settings", { emoji: "🏠" })),
  ]);
}

export function serverSettingsScreen(desk: Desk, notice = ""): PrivateScreen {
  const { texts } = desk;
  const { settings, roost } = desk.visit;
  const games = desk.games.filter(({ id }) => presetsOf(roost.app, id, desk.language).length > 0);
  const defaults = [
    text(`**${texts("settings-defaults")}**`),
    menu("settings:defaults", texts("settings-defaults-menu"), desk.gameOptions(games)),
  ];
  return desk.screen([
    text(`## 🏠 ${texts("settings-server-title")}`),
    ...languageSetting(desk, "settings:serverLanguage", texts("settings-server-language"), settings.language),
    ...(games.length > 0 ? defaults : []),
    ...(notice ? [text(notice)] : []),
    row(desk.button("settings:own", "my-settings", { emoji: "↩️" })),
  ]);
}

function presetControls(desk: Desk, game: string, preset: Preset, value: OptionValue | undefined): Components {
  const unset = desk.texts("settings-unset");
  const title = [`**${preset.label}**`, small(preset.description)];
  if (preset.choices.length === 0) {
    return [section(desk.button(`settings:number:${game}:${preset.name}`, "edit"), ...title, String(value ?? unset))];
  }
  const choices = preset.choices.map(({ label, value }) => ({ label, value: String(value) }));
  const options = [{ label: unset, value: UNSET }, ...choices].slice(0, LIMITS.choices);
  return [
    text(...title),
    picker(`settings:preset:${game}:${preset.name}`, preset.label, options, String(value ?? UNSET)),
  ];
}

export function defaultsScreen(desk: Desk, gameId?: string, notice = ""): PrivateScreen {
  const { texts } = desk;
  const { settings, roost } = desk.visit;
  const game = desk.game(gameId);
  if (!game) return serverSettingsScreen(desk);
  const values = settings.defaults[game.id] ?? {};
  return desk.screen([
    text(
      `## ${desk.titleOf(game)} · ${texts("settings-defaults")}`,
      texts("settings-defaults-note", { create: roost.app.mention(`${game.id} ${PRESET_SUBCOMMAND}`) }),
    ),
    ...presetsOf(roost.app, game.id, desk.language).flatMap((preset) =>
      presetControls(desk, game.id, preset, values[preset.name]),
    ),
    ...(notice ? [text(notice)] : []),
    row(desk.button("settings:server", "back", { emoji: "↩️" }), desk.button(`settings:reset:${game.id}`, "reset")),
  ]);
}
