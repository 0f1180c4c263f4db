import { isPerson, seatOf, type Table } from "../../tables/model/table.ts";

/** An ended table with the names and ids of the people in `kept` and no others. It still replays. */
export function keepingOnly(table: Table, kept: readonly string[]): Table {
  const players = table.players.map((player, seat) =>
    isPerson(player) && !kept.includes(player.id) ? { ...player, id: `erased${seat}`, name: "" } : player,
  );
  const idNow = (id: string | null): string | null => players[seatOf(table, id ?? "")]?.id ?? null;
  return {
    ...table,
    players,
    creator: idNow(table.creator) ?? "",
    host: idNow(table.host) ?? "",
    setup: { ...table.setup, first: idNow(table.setup.first) },
  };
}
