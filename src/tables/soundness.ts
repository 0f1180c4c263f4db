import { nextTask } from "./model/schedule.ts";
import { type Table, truePosition } from "./model/table.ts";
import type { Tabletops } from "./tabletop.ts";

/** Whether a stored table can still be played. One that cannot would otherwise fail every click and hold its channel. */
export function isSound(table: Table, tabletops: Tabletops): boolean {
  // A game that this process does not offer is no sign of damage.
  const tabletop = tabletops.all.find(({ id }) => id === table?.game);
  if (!tabletop) return typeof table?.game === "string";
  try {
    const { play, players, votes, obstacles, handled } = table;
    if (play) tabletop.rules.seatView(truePosition(play).state, 0);
    return [players, votes, obstacles, handled].every(Array.isArray) && !Number.isNaN(nextTask(table, tabletop).at);
  } catch {
    return false;
  }
}
