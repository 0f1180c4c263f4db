import type { CommandVisit } from "../discord/command.ts";
import type { Visit } from "../discord/visit.ts";
import type { Store } from "../store/store.ts";
import type { Language } from "../texts/catalogue.ts";
import { scoped } from "./ledger/draft.ts";
import { keys } from "./ledger/keys.ts";

export type OptionValue = string | number | boolean;

/** What an admin has changed of an achievement. Their texts are shown in every language. */
export interface Rewrite {
  threshold?: number;
  name?: string;
  goal?: string;
}

export interface ServerSettings {
  /** Null follows the server's language in Discord. */
  language: Language | null;
  /** By game, then by the name of an option of its `new`. */
  defaults: Record<string, Record<string, OptionValue | undefined>>;
  achievements: Record<string, Rewrite | undefined>;
}

const DEFAULTS: ServerSettings = { language: null, defaults: {}, achievements: {} };

/** The subcommand whose options a server can preset. */
export const PRESET_SUBCOMMAND = "new";

export const settingsOf = async (store: Store, scope: string): Promise<ServerSettings> =>
  (await store.get<ServerSettings>(scoped(scope, keys.settings))) ?? DEFAULTS;

export function changeSettings(visit: Visit, change: (now: ServerSettings) => Partial<ServerSettings>): Promise<void> {
  return visit.roost.ledger.run(visit.scope, async (draft) => {
    const current = await settingsOf(visit.roost.store, visit.scope);
    const changed = { ...current, ...change(current) };
    draft.set(keys.settings, changed);
    await draft.commit();
    visit.settings = changed;
  });
}

/** From now on, an option that was left out reads as the server's default. `options.data` stays as it was typed. */
export function applyDefaults({ interaction, settings, roost }: CommandVisit): void {
  const { options, commandName } = interaction;
  const defaults = settings.defaults[commandName];
  if (!defaults || options.getSubcommand(false) !== PRESET_SUBCOMMAND) return;
  const presets = roost.app
    .optionsOf(commandName, PRESET_SUBCOMMAND)
    .flatMap(({ name, type }) => (defaults[name] === undefined ? [] : { name, type, value: defaults[name] }));
  const typed = options.get.bind(options);
  // All of discord.js's getters go through `get`.
  Object.assign(options, {
    get: (name: string, required?: boolean) =>
      typed(name) ?? presets.find((preset) => preset.name === name) ?? typed(name, required),
  });
}
