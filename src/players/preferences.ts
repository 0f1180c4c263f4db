import type { Store } from "../store/store.ts";
import type { Language } from "../texts/catalogue.ts";
import { scoped } from "./ledger/draft.ts";
import { keys } from "./ledger/keys.ts";

export const PINGS = ["all", "reminders", "none"] as const;

export interface Preferences {
  /** Private screens in words alone. */
  textOnly: boolean;
  /** Null follows their Discord client. */
  language: Language | null;
  pings: (typeof PINGS)[number];
}

const DEFAULTS: Preferences = { textOnly: false, language: null, pings: "all" };

export async function preferencesOf(store: Store, scope: string, user: string): Promise<Preferences> {
  return { ...DEFAULTS, ...(await store.get<Partial<Preferences>>(scoped(scope, keys.preferences(user)))) };
}

export async function setPreferences(
  store: Store,
  scope: string,
  user: string,
  change: Partial<Preferences>,
): Promise<Preferences> {
  const value = { ...(await preferencesOf(store, scope, user)), ...change };
  await store.write([{ key: scoped(scope, keys.preferences(user)), value }]);
  return value;
}

/** Those of `users` who want to be called to their turn, or reminded of its deadline. */
export async function wantingPing(store: Store, scope: string, users: string[], reminder: boolean): Promise<string[]> {
  const wishes = await Promise.all(users.map(async (user) => (await preferencesOf(store, scope, user)).pings));
  return users.filter((_, index) => wishes[index] === "all" || (reminder && wishes[index] === "reminders"));
}
