import { stopsPosting } from "../../discord/permissions.ts";
import type { Seat } from "../../games/game.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../../time/clock.ts";
import type { Rules } from "../tabletop.ts";
import { waitingSeats } from "./moves.ts";
import { isHere, isPaused, isPlaying, type Pace, type Play, type Playing, type Table } from "./table.ts";

interface Timing {
  turn: number | null;
  /** How long before the deadline the reminder comes. */
  warning: number;
  idleLobby: number;
  idleGame: number;
}

const TIMINGS: Record<Pace, Timing> = {
  live: { turn: 3 * MINUTE, warning: MINUTE, idleLobby: HOUR, idleGame: 12 * HOUR },
  relaxed: { turn: DAY, warning: 2 * HOUR, idleLobby: 2 * DAY, idleGame: 14 * DAY },
  none: { turn: null, warning: 0, idleLobby: 2 * DAY, idleGame: 14 * DAY },
};

/** Discord does not tell when a panel is dismissed, so someone who seemed to be watching is called after this long. */
const SLOW_AFTER = 2 * MINUTE;
/** Time to read one turn before the computer plays the next. */
const COMPUTER_PAUSE = 2 * SECOND;
const KEPT_AFTER_END = 90 * DAY;

/** What happens to a table next if nobody acts. */
export type Task = { at: number } & (
  | { type: "computerMoves"; seat: Seat }
  | { type: "urge"; urgency: Play["urgency"] }
  | { type: "timeOut" | "closeIdle" | "forget" }
);

export function closesAt(table: Table): number {
  const timing = TIMINGS[table.setup.pace];
  return table.activeAt + (table.play ? timing.idleGame : timing.idleLobby);
}

/** When the computer takes over the current turn, if it ever does. */
export function deadlineOf(table: Playing): number | null {
  const { turn } = TIMINGS[table.setup.pace];
  return turn === null || stopsPosting(table.obstacles) ? null : table.play.turnStartedAt + turn;
}

function waitForPeople(table: Playing): Task {
  const { urgency, turnStartedAt } = table.play;
  const deadline = deadlineOf(table);
  const reminder = deadline === null ? Infinity : deadline - TIMINGS[table.setup.pace].warning;
  const slow = turnStartedAt + SLOW_AFTER;
  if (urgency === "fresh" && slow < reminder) return { at: slow, type: "urge", urgency: "slow" };
  if (deadline === null) return { at: closesAt(table), type: "closeIdle" };
  return urgency === "closing" ? { at: deadline, type: "timeOut" } : { at: reminder, type: "urge", urgency: "closing" };
}

export function nextTask(table: Table, rules: Rules): Task {
  if (table.ending) return { at: table.activeAt + KEPT_AFTER_END, type: "forget" };
  if (!isPlaying(table) || isPaused(table)) return { at: closesAt(table), type: "closeIdle" };
  const waiting = waitingSeats(table, rules);
  const seat = table.players.findIndex((player, index) => waiting.includes(index) && !isHere(player));
  if (seat < 0) return waitForPeople(table);
  return { at: table.play.movedAt + (table.play.midTurn ? 0 : COMPUTER_PAUSE), type: "computerMoves", seat };
}
