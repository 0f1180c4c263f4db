import { stopsPosting } from "../../discord/permissions.ts";
import type { Person } from "../../discord/visit.ts";
import { NO_SEAT, type Rules } from "../tabletop.ts";
import { end } from "./ending.ts";
import {
  type Decided,
  isHere,
  isPaused,
  isPerson,
  isPlaying,
  isPresent,
  type Player,
  type Playing,
  seatOf,
  type Table,
  truePosition,
  withPlay,
  withPlayer,
} from "./table.ts";

const MISSES_BEFORE_AWAY = 2;

const restartClock = (table: Playing, now: number): Playing =>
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
  const waiting = rules.waitingFor(truePosition(table.play).state);
  const players = table.players.map((player, seat): Player => {
    return waiting.includes(seat) && isHere(player)
      ? { ...player, presence: "covered", missed: player.missed + 1 }
      : player;
  });
  return { ...table, players };
}

function comeBack(table: Playing, rules: Rules, seat: number, now: number): Playing {
  const back = { ...withPlayer(table, seat, { presence: "here", missed: 0 }), activeAt: now };
  const awaited = rules.waitingFor(truePosition(table.play).state).includes(seat);
  return awaited || isPaused(table) ? restartClock(back, now) : back;
}

/** Any click or command gives a person their seat back, unless they chose to leave it. */
export function noticePerson(table: Table, rules: Rules, person: Person, now: number): Table {
  const seat = seatOf(table, person.id);
  const player = table.players[seat];
  if (!player || table.ending) return table;
  const renamed = player.name === person.name ? table : withPlayer(table, seat, { name: person.name });
  const absent = player.presence === "covered" || player.presence === "away";
  return absent && isPlaying(renamed) ? comeBack(renamed, rules, seat, now) : renamed;
}

/** Nobody can be called to their turn while the bot cannot post, so the turn's time starts again when it can. */
export function noticeObstacles(table: Table, obstacles: Table["obstacles"], now: number): Table {
  if (table.ending || obstacles.join() === table.obstacles.join()) return table;
  const noticed = { ...table, obstacles };
  const cleared = stopsPosting(table.obstacles) && !stopsPosting(obstacles);
  return cleared && isPlaying(noticed) ? restartClock(noticed, now) : noticed;
}

/** Only someone who left a running game may join it. */
export function rejoin(table: Playing, rules: Rules, user: string, now: number): Decided {
  const seat = seatOf(table, user);
  if (seat === NO_SEAT) return { refused: "started" };
  return table.players[seat]?.presence === "left" ? comeBack(table, rules, seat, now) : { refused: "seated" };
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
