import { createHash } from "node:crypto";

export const digest = (...parts: string[]): string => createHash("sha256").update(parts.join("\n")).digest("base64url");

/** Within one server's scope. */
export const keys = {
  profile: (user: string): string => `profile:${user}`,
  preferences: (user: string): string => `preferences:${user}`,
  career: (user: string): string => `career:${user}`,
  /** The id of its holder. Hashed, because a key's length is limited. */
  handle: (folded: string): string => `handle:${digest(folded)}`,
  /** The id of an admin who has edited a profile, by the serial of their own. */
  editor: (serial: string): string => `editor:${serial}`,
  settings: "settings",
  serverTotals: "totals",
  erasedAttempts: "erased-attempts",
  // The rest are ladders.
  players: "players",
  running: "running",
  finished: "finished",
  history: (user: string): string => `history:${user}`,
  ranking: (game: string, measure: string): string => `ranking:${game}:${measure}`,
};
