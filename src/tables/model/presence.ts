import { NO_SEAT, type Rules } from "../tabletop.ts";
import { end } from "./ending.ts";
import {
  type Decided,
  isHere,
  isPerson,
  isPresent,
  type Player,
  type Playing,
  pacedSeats,
  seatOf,
  type Table,
  truePosition,
  withPlay,
  withPlayer,
} from "./table.ts";

const MISSES_BEFORE_AWAY = 2;

export const restartClock = (table: Playing, now: number): Playing =>
  withPlay(table, { turnStartedAt: now, urgency: "fresh" });

export function afterTurn(table: Playing, now: number): Playing {
  const players = table.players.map((player): Player => {
    if (player.presence !== "covered") return player;
    return { ...player, presence: player.missed >= MISSES_BEFORE_AWAY ? "away" : "here" };
  });
  return restartClock(withPlay({ ...table, players }, { midTurn: false }), now);
}

/** The deadline has passed: the computer plays this turn for whoever kept the others waiting. */
export function timeOut(table: Playing, rules: Rules): Playing {
  const waiting = pacedSeats(rules, truePosition(table.play));
  const players = table.players.map((player, seat): Player => {
    return waiting.includes(seat) && isHere(player)
      ? { ...player, presence: "covered", missed: player.missed + 1 }
      : player;
  });
  return { ...table, players };
}

export function leave(table: Table, user: string, now: number): Decided {
  if (table.ending) return { refused: "over" };
  const seat = seatOf(table, user);
  if (seat === NO_SEAT) return { refused: "notSeated" };
  if (table.players[seat]?.presence === "left") return { refused: "left" };
  const { players } = table.play
    ? withPlayer(table, seat, { presence: "left" })
    : { players: table.players.toSpliced(seat, 1) };
  const gone = { ...table, players, votes: table.votes.filter((voter) => voter !== user) };
  const heir = players.find(isPresent) ?? players.find((player) => isPerson(player) && player.presence !== "left");
  if (!heir) return end(gone, table.play ? "deserted" : "cancelled", now);
  return table.host === user ? { ...gone, host: heir.id } : gone;
}
