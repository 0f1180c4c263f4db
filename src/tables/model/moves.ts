import type { Seed } from "../../games/chance.ts";
import type { Seat } from "../../games/game.ts";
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
  seatOf,
  type Table,
  truePosition,
  withPlay,
  withPlayer,
} from "./table.ts";

/** Enough to tell a player all that happened since their last turn. */
const KEPT_EVENTS = 16;

export function firstPosition(table: Table, rules: Rules, seed: Seed): Position {
  const first = seatOf(table, table.setup.first ?? "");
  const state = rules.setup(table.setup.options, table.players.length, seed, first === NO_SEAT ? undefined : first);
  return { state, events: [] };
}

/** The position that a seat may know of. */
export const positionFor = (play: Play, rules: Rules, seat: Seat): Position =>
  play.secret && rules.waitingFor(play.secret.state).includes(seat) ? play.secret : play.open;

/** The one way in which a move, a person's or the computer's, changes a table. */
export function applyMove(table: Playing, rules: Rules, seat: Seat, move: unknown, now: number): Decided {
  const before = positionFor(table.play, rules, seat);
  const applied = rules.apply(before.state, seat, move);
  if (!applied.ok) return { refused: "rule", rule: applied.refusal };
  const after = { state: applied.state, events: [...before.events, ...applied.events].slice(-KEPT_EVENTS) };
  const stepped = withPlayer(table, seat, { step: (table.players[seat]?.step ?? 0) + 1 });
  const moved = withPlay(stepped, {
    ...(rules.decidingInSecret?.(after.state) ? { secret: after } : { open: after, secret: null }),
    moves: table.play.moves + 1,
    unlogged: [...table.play.unlogged, `${seat} ${rules.formatMove(move)}`],
    movedAt: now,
    midTurn: true,
  });
  if (rules.outcome(after.state)) return end(moved, "finished", now);
  return rules.turn(after.state) === rules.turn(before.state) ? moved : afterTurn(moved, now);
}

/** The seat from which a person may play, or why there is none. */
export function playingSeat(table: Table, user: string): { table: Playing; seat: Seat } | Exclude<Decided, Table> {
  if (!isPlaying(table)) return notPlaying(table);
  const seat = seatOf(table, user);
  if (seat === NO_SEAT) return { refused: "notSeated" };
  return table.players[seat]?.presence === "left" ? { refused: "left" } : { table, seat };
}

/** `step` is what the control was drawn for; a command has none. */
export function personMoves(
  at: Table,
  rules: Rules,
  user: string,
  move: unknown,
  step: number | null,
  now: number,
): Decided {
  const found = playingSeat(at, user);
  if ("refused" in found) return found;
  const { table, seat } = found;
  if (step !== null && step !== table.players[seat]?.step) return { refused: "stale" };
  if (move === null) return { refused: "unknownMove" };
  return applyMove(withPlayer(table, seat, { missed: 0 }), rules, seat, move, now);
}

export const waitingSeats = (table: Playing, rules: Rules): Seat[] => rules.waitingFor(truePosition(table.play).state);
