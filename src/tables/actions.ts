import type { Game } from "../kit/game.ts";
import type { Level, Rules, Seat } from "../kit/rules.ts";
import { secretSeed } from "../kit/seeds.ts";
import { MINUTE } from "../time/clock.ts";
import { askToEnd, countVotes, end, leave } from "./ending.ts";
import {
  addComputer,
  allowHints,
  chooseFirst,
  deal,
  decline,
  invite,
  joinLobby,
  leastSeats,
  removeComputer,
  removePerson,
  start,
} from "./lobby.ts";
import { deadlineOf, type Task, ticksAt } from "./schedule.ts";
import {
  allowsHints,
  type Decided,
  invitedTo,
  isHere,
  isPaused,
  isPlaying,
  isRefusal,
  NO_SEAT,
  type Person,
  type Player,
  type Playing,
  type Position,
  pacedSeats,
  playingSeat,
  positionFor,
  positionsAfter,
  restartTurn,
  seatOf,
  stepOf,
  type Table,
  truePosition,
  withPlay,
  withPlayer,
} from "./table.ts";
import { afterOwnMove, type Past, type TakeBack, takeBack } from "./take-back.ts";

/** Any more of a wait for a move is a break, not playing time. */
const LONGEST_THOUGHT = 5 * MINUTE;
const MISSES_BEFORE_AWAY = 2;

type Moves = unknown[] | ((view: unknown) => unknown[]);

/** What a person can do at a table. A `step` is what their control was drawn for; a typed command has none. */
export type PersonAction =
  /** `attend` changes nothing, but like any action it shows that they are here. */
  | { type: "attend" | "join" | "leave" | "start" | "keepPlaying" | "decline" }
  | { type: "invite"; ids: readonly string[] }
  | { type: "end"; asAdmin: boolean }
  | { type: "addComputer"; level: Level }
  | { type: "removeComputer" | "removePerson" | "chooseFirst"; id: string }
  | { type: "allowHints"; hints: boolean }
  /**
   * All the moves or none. A null is one that could not be read, and a function chooses them from the seat's view once
   * the action's turn has come. `age` is how long ago they were made, and `made` how many the seat had made before.
   */
  | { type: "move"; moves: Moves; step?: number; age?: number; made?: number; receipt?: number }
  | { type: "newPass"; until: number }
  /** Without a hint, it only checks that they may have one. */
  | { type: "hint"; step?: number; hint?: unknown }
  /** The table service adds the `past`. */
  | (TakeBack & { past?: Past });

/** What happens to a table by nobody's doing. */
export type Happening =
  /** A task has come due. It is dropped if the table has changed since `version`. */
  | { type: "task"; task: Task; version: number; move?: unknown }
  /** Play was interrupted. With `late`, for longer than the clocks know. */
  | { type: "resume"; late: boolean }
  | { type: "reachable"; reachable: boolean }
  | { type: "close"; ending: "cancelled" | "channelGone" };

export type Action = PersonAction | Happening;

function afterTurn(table: Playing, now: number): Playing {
  const players = table.players.map((player): Player => {
    if (player.presence === "silent") return { ...player, presence: "here" };
    if (player.presence !== "covered") return player;
    return { ...player, presence: player.missed >= MISSES_BEFORE_AWAY ? "away" : "here" };
  });
  return restartTurn(withPlay({ ...table, players }, { midTurn: false }), now);
}

/** Takes the table to the position after a move or a tick, and logs it as "who time what". */
function advance(table: Playing, game: Game, step: Position, logged: string, now: number): Playing {
  const { rules } = game;
  const before = truePosition(table.play);
  const { open, secret } = positionsAfter(table.play, rules, step, table.players.length);
  const moved = withPlay(table, {
    open,
    secret,
    logged: table.play.logged + 1,
    logTail: [...table.play.logTail, logged],
    movedAt: now,
    played: table.play.played + Math.min(LONGEST_THOUGHT, Math.max(0, now - table.play.movedAt)),
    midTurn: true,
  });
  if (rules.outcome(step.state)) return end(moved, game, "finished", now);
  return rules.turn(step.state) === rules.turn(before.state) ? moved : afterTurn(moved, now);
}

/** The one way in which a move, a person's or the computer's, changes a table. */
function applyMove(
  table: Playing,
  game: Game,
  seat: Seat,
  move: unknown,
  madeAt: number,
  noted: Partial<Player>,
): Decided {
  const time = Math.max(0, madeAt - table.play.startedAt);
  const applied = game.rules.apply(truePosition(table.play).state, seat, move, time);
  if (!applied.ok) return { refused: "rule", rule: applied.refusal };
  const counted = withPlayer(table, seat, { moves: (table.players[seat]?.moves ?? 0) + 1, ...noted });
  return advance(counted, game, applied, `${seat} ${time} ${game.rules.formatMove(move)}`, madeAt);
}

/** Runs the game's own clock up to `now`, so that a late timer changes no result. */
function catchUp(start: Table, game: Game, now: number): Table {
  const { rules } = game;
  let table = start;
  while (rules.clock && isPlaying(table)) {
    const at = ticksAt(table, rules);
    if (at === null || at > now) break;
    const time = at - table.play.startedAt;
    table = advance(table, game, rules.clock.tick(truePosition(table.play).state, time), `tick ${time} `, at);
  }
  return table;
}

/** Tells a game whose clock was running that play was interrupted. */
function resumeClock(table: Playing, game: Game, now: number): Playing {
  const { rules } = game;
  if (!rules.clock || ticksAt(table, rules) === null) return table;
  // After a crash, uptime may stand a little before the last move; the game's time must not.
  const startedAt = table.play.startedAt - Math.max(0, table.play.movedAt - now);
  const step = rules.clock.resume(truePosition(table.play).state, now - startedAt);
  return advance(withPlay(table, { startedAt }), game, step, `resume ${now - startedAt} `, now);
}

function personMoves(at: Table, game: Game, user: string, moves: Moves, madeAt: number, step?: number): Decided {
  const { rules } = game;
  const found = playingSeat(catchUp(at, game, madeAt), user);
  if (isRefusal(found)) return found;
  const { seat } = found;
  if (step !== undefined && step !== stepOf(found.table, rules, seat)) return { refused: "stale" };
  let table: Decided = found.table;
  const view = (): unknown => rules.seatView(positionFor(found.table.play, rules, seat).state, seat);
  for (const move of typeof moves === "function" ? moves(view()) : moves) {
    if (isRefusal(table)) break;
    if (move === null) return { refused: "unknownMove" };
    if (!isPlaying(table)) return { refused: "over" };
    const marked = rules.byPerson?.(move) ?? move;
    const moved = applyMove(table, game, seat, marked, madeAt, { missed: 0, presence: "here" });
    table = isRefusal(moved) ? moved : afterOwnMove(table.play, moved, rules, seat);
  }
  return table;
}

const isAwaited = (table: Playing, rules: Rules, seat: Seat): boolean =>
  rules.waitingFor(truePosition(table.play).state).includes(seat);

function takeHint(at: Table, game: Game, user: string, hint: unknown, now: number, step?: number): Decided {
  const found = playingSeat(at, user);
  if (isRefusal(found)) return found;
  const { table, seat } = found;
  if (!game.hints || !allowsHints(table)) return { refused: "noHints" };
  if (step !== undefined && step !== stepOf(table, game.rules, seat)) return { refused: "stale" };
  if (!isAwaited(table, game.rules, seat)) return { refused: "nothingToDecide" };
  if (hint === undefined) return table;
  const noted = table.players[seat]?.hinted ? table : withPlayer(table, seat, { hinted: true });
  return personMoves(noted, game, user, game.hints.notes?.(hint, truePosition(table.play).state) ?? [], now);
}

function comeBack(table: Playing, game: Game, seat: Seat, now: number): Playing {
  const back = { ...withPlayer(table, seat, { presence: "here", missed: 0, finalScore: undefined }), activeAt: now };
  if (isPaused(table)) return resumeClock(restartTurn(back, now), game, now);
  return isAwaited(table, game.rules, seat) ? restartTurn(back, now) : back;
}

/** Whatever a person does gives them their seat back, unless they chose to leave it. It holds even if they are refused. */
export function attend(table: Table, game: Game, person: Person, now: number): Table {
  const seat = seatOf(table, person.id);
  const player = table.players[seat];
  if (!player || table.ending) return table;
  const renamed = player.name === person.name ? table : withPlayer(table, seat, { name: person.name });
  if (!isPlaying(renamed)) return table.host === person.id ? { ...renamed, hostSeenAt: now } : renamed;
  return player.presence === "covered" || player.presence === "away" ? comeBack(renamed, game, seat, now) : renamed;
}

function newPass(table: Table, user: string, until: number): Decided {
  const seat = seatOf(table, user);
  const player = table.players[seat];
  if (!player) return { refused: "notSeated" };
  return withPlayer(table, seat, { pass: Math.max(until, (player.pass ?? 0) + 1) });
}

function join(table: Table, game: Game, person: Person, now: number): Decided {
  if (!isPlaying(table)) return joinLobby(table, game.rules, person);
  const seat = seatOf(table, person.id);
  if (seat === NO_SEAT) return { refused: "started" };
  return table.players[seat]?.presence === "left" ? comeBack(table, game, seat, now) : { refused: "seated" };
}

/** The deadline has passed for whoever kept the others waiting. */
function timeOut(table: Playing, rules: Rules): Playing {
  const waiting = pacedSeats(rules, truePosition(table.play));
  const players = table.players.map((player, seat): Player => {
    if (!waiting.includes(seat) || !isHere(player)) return player;
    if (table.setup.pace === "none") return { ...player, presence: "silent" };
    return { ...player, presence: "covered", missed: player.missed + 1 };
  });
  return { ...table, players };
}

function computerMoves(table: Playing, game: Game, seat: Seat, move: unknown, meantAt: number, now: number): Decided {
  const player = table.players[seat] as Player;
  const tookOver = player.presence === "covered" ? Math.min(now, deadlineOf(table) ?? now) : 0;
  // Against a game's own clock it is as quick as it meant to be, however busy the bot is. But it cannot move before it
  // had the seat, nor during a pause: the next turn would start with its time spent.
  const madeAt = game.rules.clock ? Math.max(meantAt, table.play.movedAt, table.activeAt, tookOver) : now;
  return applyMove(table, game, seat, move, madeAt, { coveredMoves: (player.coveredMoves ?? 0) + 1 });
}

/** A tournament waits for nobody: its lobby starts without the latecomers, and a game that drags on is stopped. */
function callTime(table: Table, game: Game, now: number): Table {
  if (table.play) return end(table, game, isPaused(table) ? "idle" : "timeUp", now);
  // Those who could not be called are not to blame.
  if (table.unreachable && invitedTo(table).length > 0) return end(table, game, "cancelled", now);
  if (table.players.length < leastSeats(game.rules)) return end(table, game, "noShow", now);
  return deal({ ...table, activeAt: now }, game.rules, secretSeed(), now);
}

function perform(table: Playing, game: Game, task: Task, move: unknown, now: number): Decided {
  switch (task.type) {
    case "computerMoves":
      return computerMoves(table, game, task.seat, move, task.at, now);
    case "tick":
      return catchUp(table, game, task.at);
    case "urge":
      return withPlay(table, { urgency: task.urgency });
    case "timeOut":
      return timeOut(table, game.rules);
    case "callAgain":
      return { ...table, unreachable: { since: table.unreachable?.since ?? now, triedAt: now } };
    default:
      return table.fixture ? callTime(table, game, now) : end(table, game, "idle", now);
  }
}

function after(table: Table, game: Game, person: Person, action: Action, now: number): Decided {
  const { rules } = game;
  const user = person.id;
  switch (action.type) {
    case "attend":
      return table;
    case "newPass":
      return newPass(table, user, action.until);
    case "move": {
      const [seat, { made, receipt }] = [seatOf(table, user), action];
      if (made !== undefined && made !== table.players[seat]?.moves) return { refused: "stale" };
      const signed = receipt === undefined ? table : withPlayer(table, seat, { receipt });
      return personMoves(signed, game, user, action.moves, now - (action.age ?? 0), action.step);
    }
    case "hint":
      return takeHint(table, game, user, action.hint, now, action.step);
    case "takeBack":
    case "answerTakeBack":
      return action.past ? takeBack(table, game, user, action, action.past, now) : { refused: "tooLate" };
    case "join":
      return join(table, game, person, now);
    case "leave":
      return leave(table, game, user, now);
    case "start":
      return start(table, rules, user, secretSeed(), now);
    case "end":
      return askToEnd(table, game, user, action.asAdmin, now);
    case "keepPlaying":
      return table.ending ? { refused: "over" } : { ...table, votes: table.votes.filter((voter) => voter !== user) };
    case "addComputer":
      return addComputer(table, rules, user, action.level);
    case "removeComputer":
      return removeComputer(table, user, action.id);
    case "invite":
      return invite(table, user, action.ids);
    case "decline":
      return decline(table, user);
    case "removePerson":
      return removePerson(table, user, action.id);
    case "chooseFirst":
      return chooseFirst(table, user, action.id);
    case "allowHints":
      return allowHints(table, user, action.hints);
    case "task":
      return table.version === action.version ? perform(table as Playing, game, action.task, action.move, now) : table;
    case "resume":
      if (!isPlaying(table) || (isPaused(table) && !action.late)) return table;
      return resumeClock(action.late ? restartTurn({ ...table, activeAt: now }, now) : table, game, now);
    case "reachable":
      if (table.ending || action.reachable === !table.unreachable) return table;
      if (!action.reachable) return { ...table, unreachable: { since: now, triedAt: now } };
      // Nobody could be called meanwhile, so their time starts again.
      return isPlaying(table)
        ? restartTurn({ ...table, unreachable: null, activeAt: now }, now)
        : { ...table, unreachable: null };
    case "close":
      return end(table, game, action.ending, now);
  }
}

const NOBODY: Person = { id: "", name: "" };

/** The table after an action, or why it is refused. It changes nothing, so it also tells what an action would do. */
export function decide(table: Table, game: Game, person: Person | null, action: Action, now: number): Decided {
  const decided = after(table, game, person ?? NOBODY, action, now);
  if (isRefusal(decided) || decided === table) return decided;
  // An ended table's `activeAt` is when it ended.
  const active = person && !table.ending ? { ...decided, activeAt: now } : decided;
  // Anyone's leaving or absence can give a vote its majority.
  return active.votes.length > 0 ? countVotes(active, game, now) : active;
}
