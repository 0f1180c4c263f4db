import { catalogue, type Language } from "../texts/catalogue.ts";
import { type Clock, HOUR, MINUTE } from "../time/clock.ts";
import { RateLimit } from "../time/rate-limit.ts";
import type { Opening } from "./lobby.ts";
import type { TableStorage } from "./storage.ts";

const [ERRORS, TEXTS] = [catalogue("errors"), catalogue("tables")];

/** How many tables in channels one person may have opened in a server, and how many of those may be lobbies. */
export const MOST_OPEN = { tables: 10, lobbies: 3 };
const OPENINGS = [
  [10, MINUTE],
  [100, HOUR],
] as const;

export type OpeningLimit = "tooManyTables" | "tooManyLobbies" | "tooFast";

/** Keeps one person from filling a server with tables. */
export class OpeningLimits {
  private readonly openings: RateLimit;

  constructor(
    private readonly storage: TableStorage,
    clock: Clock,
  ) {
    this.openings = new RateLimit(clock, OPENINGS);
  }

  /** Whether its host has as many tables or lobbies as they may. */
  async hostsTooMany({ scope, host, solo }: Opening): Promise<OpeningLimit | null> {
    const going = solo ? [] : await this.storage.getAll(await this.storage.naming(scope, host.id, false, 500));
    const own = going.filter((table) => !table.solo && table.host === host.id);
    if (own.length >= MOST_OPEN.tables) return "tooManyTables";
    return own.filter(({ play }) => !play).length >= MOST_OPEN.lobbies ? "tooManyLobbies" : null;
  }

  /** Counts an opening, unless a limit refuses it. */
  async count(opening: Opening): Promise<OpeningLimit | null> {
    const tooMany = await this.hostsTooMany(opening);
    return tooMany ?? (this.openings.allows(`${opening.scope} ${opening.host.id}`) ? null : "tooFast");
  }
}

/** Why a table was not opened, in the same words on every surface. */
export function whyNotOpened({ refused }: { refused: OpeningLimit }, language: Language): string {
  if (refused === "tooFast") return ERRORS.in(language)("too-often");
  const most = refused === "tooManyTables" ? MOST_OPEN.tables : MOST_OPEN.lobbies;
  return TEXTS.in(language)(`refusal-${refused}`, { most });
}
