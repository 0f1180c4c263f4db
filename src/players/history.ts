import type { Roost } from "../roost.ts";
import { isPerson, type Table } from "../tables/model/table.ts";
import { isOpen, noteAttempt, updateTraces } from "./attempts.ts";
import type { Draft } from "./ledger/draft.ts";
import { keys } from "./ledger/keys.ts";
import { Ladder, type Rung } from "./ledger/ladder.ts";
import { leaveContest } from "./rankings.ts";

/** The score of a table at which nothing was played. No list shows it, but erasing a player must find it. */
const UNPLAYED = 0;

/** Tables in channels come first, then solo games; the oldest of each first. */
export const runningRung = ({ solo, id }: Table): Rung => [solo ? 1 : 2, id];

const endedRung = ({ id, solo, play, players, tally }: Table): Rung => [
  play && tally && (!solo || players[0]?.moves || tally.marks[0]) ? tally.at : UNPLAYED,
  id,
];

/** How many of a list's tables are worth showing. They come first. */
export const shownIn = (list: Ladder): Promise<number> => list.countAbove(UNPLAYED);

export async function tablesAt(roost: Roost, scope: string, rungs: readonly Rung[]): Promise<Table[]> {
  const tables = await Promise.all(rungs.map(([, id]) => roost.tables.get({ scope, id })));
  return tables.filter((table) => table !== undefined);
}

/** Like `Tables.open`, and in the same write lists the table as in progress and uses up its contest's one attempt. */
export function openListed(roost: Roost, table: Table): Promise<{ table: Table; opened: boolean }> {
  return roost.ledger.run(table.scope, async (draft) => {
    await new Ladder(draft, keys.running).add(runningRung(table));
    await noteAttempt(roost, draft, table);
    await updateTraces(roost, draft);
    return draft.commitWith((entries) => roost.tables.open(table, entries));
  });
}

/** Moves a counted table from the games in progress to the finished ones, and into the history of `users`. */
export async function listAsEnded(draft: Draft, table: Table, users: readonly string[]): Promise<void> {
  await new Ladder(draft, keys.running).remove(runningRung(table));
  for (const key of [keys.finished, ...users.map(keys.history)]) await new Ladder(draft, key).add(endedRung(table));
}

/** The end of a table's retention. Totals stay, and so do entries in contests that are still open. */
export function forgetTable(roost: Roost, table: Table): Promise<void> {
  return roost.ledger.run(table.scope, async (draft) => {
    await new Ladder(draft, keys.finished).remove(endedRung(table));
    for (const [seat, player] of table.players.entries()) {
      if (!isPerson(player)) continue;
      await new Ladder(draft, keys.history(player.id)).remove(endedRung(table));
      const contest = table.tally?.marks[seat]?.contest?.id;
      if (contest && !isOpen(roost, table.game, contest)) await leaveContest(draft, player.id, table.game, contest);
    }
    await draft.commit();
    await roost.tables.forget(table);
  });
}
