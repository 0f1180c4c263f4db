import type { Seed } from "../../games/chance.ts";
import type { Seat } from "../../games/game.ts";
import { MINUTE } from "../../time/clock.ts";
import { NO_SEAT, type Rules } from "../tabletop.ts";
import { end } from "./ending.ts";
import { afterTurn } from "./presence.ts";
import {
  type Decided,
  isPlaying,
  notPlaying,
  type Play,
  type Playing,
  type Position,
  type Refusal,
  seatOf,
  type Table,
  truePosition,
  withPlay,
  withPlayer,
} from "./table.ts";

/** Enough to tell a player all that happened since their last turn. */
const KEPT_EVENTS = 16;
/** Any more of a wait for a move is a break, not playing time. */
const LONGEST_THOUGHT = 5 * MINUTE;

export function firstPosition(table: Table, rules: Rules, seed: Seed): Position {
  const first = seatOf(table, table.setup.first ?? "");
  const state = rules.setup(table.setup.options, table.players.length, seed, first === NO_SEAT ? undefined : first);
  return { state, events: [] };
}

/** The position that a seat may know of. */
export const positionFor = (play: Play, rules: Rules, seat: Seat): Position =>
  play.secret && rules.waitingFor(play.secret.state).includes(seat) ? play.secret : play.open;

export const waitingSeats = (table: Playing, rules: Rules): Seat[] => rules.waitingFor(truePosition(table.play).state);

/** The number that a seat's controls carry. One that carries another is stale. */
export const stepOf = (table: Table, rules: Rules, seat: Seat): number =>
  (table.play && rules.decision?.(positionFor(table.play, rules, seat).state, seat)) ?? table.players[seat]?.moves ?? 0;

/** Takes the table to the position after a move or a tick, and logs it as "who time what". */
function advance(table: Playing, rules: Rules, step: Position, logged: string, now: number): Playing {
  const before = truePosition(table.play);
  const after = { state: step.state, events: [...before.events, ...step.events].slice(-KEPT_EVENTS) };
  const moved = withPlay(table, {
    ...(rules.decidingInSecret?.(after.state) ? { secret: after } : { open: after, secret: null }),
    logged: table.play.logged + 1,
    logTail: [...table.play.logTail, logged],
    movedAt: now,
    played: table.play.played + Math.min(LONGEST_THOUGHT, Math.max(0, now - table.play.movedAt)),
    midTurn: true,
  });
  if (rules.outcome(after.state)) return end(moved, "finished", now);
  return rules.turn(after.state) === rules.turn(before.state) ? moved : afterTurn(moved, now);
}

/** The one way in which a move, a person's or the computer's, changes a table. */
export function applyMove(table: Playing, rules: Rules, seat: Seat, move: unknown, madeAt: number): Decided {
  const time = Math.max(0, madeAt - table.play.startedAt);
  const applied = rules.apply(truePosition(table.play).state, seat, move, time);
  if (!applied.ok) return { refused: "rule", rule: applied.refusal };
  const counted = withPlayer(table, seat, { moves: (table.players[seat]?.moves ?? 0) + 1 });
  return advance(counted, rules, applied, `${seat} ${time} ${rules.formatMove(move)}`, madeAt);
}

/** When the game's own clock next does something. */
export function ticksAt(table: Playing, rules: Rules): number | null {
  const deadline = rules.clock?.deadline(truePosition(table.play).state) ?? null;
  return deadline === null ? null : table.play.startedAt + deadline;
}

/** Runs the game's own clock up to `now`, so that a late timer changes no result. */
export function catchUp<T extends Table>(start: T, rules: Rules, now: number): T | Playing {
  let table: T | Playing = start;
  while (rules.clock && isPlaying(table)) {
    const at = ticksAt(table, rules);
    if (at === null || at > now) break;
    const time = at - table.play.startedAt;
    table = advance(table, rules, rules.clock.tick(truePosition(table.play).state, time), `tick ${time} `, at);
  }
  return table;
}

/** Tells a game whose clock was running that play was interrupted. */
export function resumeClock<T extends Table>(table: T, rules: Rules, now: number): T | Playing {
  if (!rules.clock || !isPlaying(table) || ticksAt(table, rules) === null) return table;
  // After a crash, uptime may stand a little before the last move; the game's time must not.
  const startedAt = table.play.startedAt - Math.max(0, table.play.movedAt - now);
  const step = rules.clock.resume(truePosition(table.play).state, now - startedAt);
  return advance(withPlay(table, { startedAt }), rules, step, `resume ${now - startedAt} `, now);
}

/** The seat from which a person may play, or why there is none. */
export function playingSeat(table: Table, user: string): { table: Playing; seat: Seat } | Refusal {
  if (!isPlaying(table)) return notPlaying(table);
  const seat = seatOf(table, user);
  if (seat === NO_SEAT) return { refused: "notSeated" };
  return table.players[seat]?.presence === "left" ? { refused: "left" } : { table, seat };
}

export interface Attempt {
  /** Null if it could not be read. */
  move: unknown;
  /** What the control was drawn for; a command has none. */
  step: number | null;
  madeAt: number;
}

export function personMoves(at: Table, rules: Rules, user: string, { move, step, madeAt }: Attempt): Decided {
  const found = playingSeat(catchUp(at, rules, madeAt), user);
  if ("refused" in found) return found;
  const { table, seat } = found;
  if (step !== null && step !== stepOf(table, rules, seat)) return { refused: "stale" };
  if (move === null) return { refused: "unknownMove" };
  return applyMove(withPlayer(table, seat, { missed: 0 }), rules, seat, move, madeAt);
}
