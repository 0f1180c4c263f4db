import { stopsPosting } from "../../discord/permissions.ts";
import type { Person } from "../../discord/visit.ts";
import type { Seat } from "../../games/game.ts";
import { NO_SEAT, type Rules } from "../tabletop.ts";
import { resumeClock, waitingSeats } from "./moves.ts";
import { restartClock } from "./presence.ts";
import { type Decided, isPaused, isPlaying, type Playing, seatOf, type Table, withPlayer } from "./table.ts";

function comeBack(table: Playing, rules: Rules, seat: Seat, now: number): Playing {
  const back = { ...withPlayer(table, seat, { presence: "here", missed: 0 }), activeAt: now };
  if (isPaused(table)) return resumeClock(restartClock(back, now), rules, now);
  return waitingSeats(table, rules).includes(seat) ? restartClock(back, now) : back;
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
