import { stopsPosting } from "../../discord/permissions.ts";
import type { Seat } from "../../games/game.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../../time/clock.ts";
import type { Tabletop } from "../tabletop.ts";
import { positionFor, ticksAt, waitingSeats } from "./moves.ts";
import {
  isHere,
  isPaused,
  isPlaying,
  levelOf,
  type Pace,
  type Play,
  type Playing,
  pacedSeats,
  type Table,
  truePosition,
} from "./table.ts";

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
/** A solo game holds no channel, so it can wait. */
const IDLE_SOLO = 365 * DAY;
export const KEPT_AFTER_END = 90 * DAY;

/** What happens to a table next if nobody acts. */
export type Task = { at: number } & (
  | { type: "computerMoves"; seat: Seat }
  | { type: "urge"; urgency: Play["urgency"] }
  | { type: "tick" | "timeOut" | "closeIdle" | "count" | "forget" }
);

export function closesAt(table: Table): number {
  const timing = TIMINGS[table.setup.pace];
  return table.activeAt + (table.solo ? IDLE_SOLO : table.play ? timing.idleGame : timing.idleLobby);
}

/** When the computer takes over the current turn, if it ever does. */
export function deadlineOf(table: Playing): number | null {
  const { turn } = TIMINGS[table.setup.pace];
  return turn === null || stopsPosting(table.obstacles) ? null : table.play.turnStartedAt + turn;
}

function hurryPerson(table: Playing): Task[] {
  const { urgency, turnStartedAt } = table.play;
  const deadline = deadlineOf(table);
  const reminder = deadline === null ? Infinity : deadline - TIMINGS[table.setup.pace].warning;
  const slow = turnStartedAt + SLOW_AFTER;
  if (urgency === "fresh" && slow < reminder) return [{ at: slow, type: "urge", urgency: "slow" }];
  if (deadline === null) return [];
  return [
    urgency === "closing" ? { at: deadline, type: "timeOut" } : { at: reminder, type: "urge", urgency: "closing" },
  ];
}

function awaitSeat(table: Playing, { rules, computer, turnless }: Tabletop, seat: Seat): Task[] {
  const { play } = table;
  const player = table.players[seat];
  if (!player || table.solo) return [];
  if (isHere(player))
    return !turnless && pacedSeats(rules, truePosition(play)).includes(seat) ? hurryPerson(table) : [];
  if (!computer) return [];
  const chosen =
    computer.movesAt?.(rules.seatView(positionFor(play, rules, seat).state, seat), levelOf(player)) ?? null;
  const at = chosen === null ? play.movedAt + (play.midTurn ? 0 : COMPUTER_PAUSE) : play.startedAt + chosen;
  return [{ at, type: "computerMoves", seat }];
}

export function nextTask(table: Table, tabletop: Tabletop): Task {
  if (table.ending && !table.tally) return { at: 0, type: "count" };
  if (table.ending) return { at: table.activeAt + KEPT_AFTER_END, type: "forget" };
  const idle: Task = { at: closesAt(table), type: "closeIdle" };
  if (!isPlaying(table) || isPaused(table)) return idle;
  const tick: Task = { at: ticksAt(table, tabletop.rules) ?? Infinity, type: "tick" };
  return [
    tick,
    ...waitingSeats(table, tabletop.rules).flatMap((seat) => awaitSeat(table, tabletop, seat)),
    idle,
  ].reduce((first, task) => (task.at < first.at ? task : first));
}
