import type { TableRef } from "../../src/tables/table.ts";
import type { World } from "../support/world.ts";

/** What the records hold of a game, by default the channel's, for each person. `gain` is the change of rating. */
export async function resultsOf(world: World, table?: TableRef) {
  const rows = await world.roost.records.resultsAt(table ?? (await world.table()));
  return rows.map((row) => ({ ...row, gain: (row.rating_after ?? 0) - (row.rating_before ?? 0) }));
}
