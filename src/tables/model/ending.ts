import { type Decided, type Ending, isPresent, seatOf, type Table } from "./table.ts";

export const end = <T extends Table>(table: T, ending: Ending, now: number): T =>
  table.ending ? table : { ...table, ending, activeAt: now, votes: [] };

/** More than half of the people who still take part: the absent cannot keep a game going. */
export const votesNeeded = (table: Table): number => Math.floor(table.players.filter(isPresent).length / 2) + 1;

export const votesCast = (table: Table): number =>
  table.players.filter((player) => isPresent(player) && table.votes.includes(player.id)).length;

export function askToEnd(table: Table, user: string, isAdmin: boolean, now: number): Decided {
  if (table.ending) return { refused: "over" };
  if (!table.play && table.host === user) return end(table, "cancelled", now);
  if (isAdmin) return end(table, "admin", now);
  if (!table.play) return { refused: "hostOnly" };
  const player = table.players[seatOf(table, user)];
  if (!player) return { refused: "notSeated" };
  if (!isPresent(player)) return { refused: "left" };
  const voted = { ...table, votes: [...new Set([...table.votes, user])] };
  if (votesCast(voted) >= votesNeeded(voted)) return end(voted, "agreed", now);
  return table.votes.includes(user) ? { refused: "voted" } : voted;
}

export function withdrawVote(table: Table, user: string): Decided {
  if (table.ending) return { refused: "over" };
  return table.votes.includes(user) ? { ...table, votes: table.votes.filter((voter) => voter !== user) } : table;
}
