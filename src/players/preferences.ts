import type { Store } from "../store/store.ts";

export interface Preferences {
  /** Private screens in words alone. */
  textOnly: boolean;
}

const DEFAULTS: Preferences = { textOnly: false };

const keyOf = (scope: string, user: string): string => `${scope}:preferences:${user}`;

export async function preferencesOf(store: Store, scope: string, user: string): Promise<Preferences> {
  return { ...DEFAULTS, ...(await store.get<Partial<Preferences>>(keyOf(scope, user))) };
}

export async function setPreferences(
  store: Store,
  scope: string,
  user: string,
  change: Partial<Preferences>,
): Promise<Preferences> {
  const value = { ...(await preferencesOf(store, scope, user)), ...change };
  await store.write([{ key: keyOf(scope, user), value }]);
  return value;
}
