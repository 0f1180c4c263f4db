import { setImmediate as breathe } from "node:timers/promises";
import type { Visit } from "../discord/visit.ts";
import { seatOf, type Table } from "../tables/model/table.ts";
import { shownIn, tablesAt } from "./history.ts";
import { keys } from "./ledger/keys.ts";
import { Ladder, type Rung } from "./ledger/ladder.ts";
import type { Profile } from "./profiles.ts";
import { careerOf } from "./rankings.ts";
import { Desk } from "./screens/desk.ts";

/** Keeps the file well within what Discord accepts. */
const MAX_GAMES = 10_000;
const READ_AT_ONCE = 50;

const iso = (time: number): string => new Date(time).toISOString();

function gameOf(table: Table, user: string): object {
  const { earned, ...result } = table.tally?.marks[seatOf(table, user)] ?? { earned: undefined };
  return {
    game: table.game,
    endedAt: table.tally && iso(table.tally.at),
    ending: table.ending,
    seats: table.players.length,
    playedMs: table.play?.played,
    result: earned ? result : null,
  };
}

async function gamesOf({ roost, scope, person }: Visit, rungs: readonly Rung[]): Promise<object[]> {
  const games: object[] = [];
  for (let start = 0; start < rungs.length; start += READ_AT_ONCE) {
    const tables = await tablesAt(roost, scope, rungs.slice(start, start + READ_AT_ONCE));
    games.push(...tables.map((table) => gameOf(table, person.id)));
    await breathe();
  }
  return games;
}

/** All that one server's records hold of the visitor, as JSON. It names nobody else. */
export async function exportData(visit: Visit, profile: Profile): Promise<Buffer> {
  const { career, rungs } = await Desk.read(visit, async ({ draft, user }) => {
    const history = new Ladder(draft, keys.history(user));
    const shown = Math.min(MAX_GAMES, await shownIn(history));
    return { career: await careerOf(draft, user), rungs: await history.slice(0, shown) };
  });
  const { id, name, handle, firstName, surname, createdAt, edited, serial, attempts } = profile;
  const data = {
    exportedAt: iso(visit.roost.clock.now()),
    server: visit.scope,
    profile: {
      discordId: id,
      nickname: name,
      handle,
      firstName,
      surname,
      createdAt: iso(createdAt),
      lastEdit: edited && { at: iso(edited.at), by: edited.by === serial ? "you" : "an admin" },
    },
    settings: visit.preferences,
    totals: { overall: career.overall, games: career.games },
    achievements: Object.fromEntries(Object.entries(career.earned).map(([key, at]) => [key, iso(at)])),
    attempts,
    games: await gamesOf(visit, rungs),
  };
  return Buffer.from(JSON.stringify(data, null, 2));
}
