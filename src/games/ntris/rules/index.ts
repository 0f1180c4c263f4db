import { MINUTE, type Outcome, placesBy, type Rules, type Seat, winnersAt } from "../../../kit/rules.ts";
import { namedSeed } from "../../../kit/seeds.ts";
import {
  type Batch,
  INPUTS,
  type Match,
  type Move,
  type Ntris,
  type Placement,
  type Presses,
  type PublicView,
  type Refusal,
  type Well,
} from "../types.ts";
import { withBatch, withRacersBatch } from "./batch.ts";
import { inCountdown, interrupted, isOver, locksAt, matchAt, scheduled } from "./clock.ts";
import { widthOf } from "./grid.ts";
import { buttonMoves, formatMove, isBatch, isPresses, parseMove, placements } from "./notation.ts";
import { withPlacement } from "./placement.ts";
import { isRace, withEffects } from "./race.ts";
import { rulesOf } from "./rule-sets.ts";
import { dropPace, levelOf, RACE } from "./speed.ts";
import { tapFor } from "./steering.ts";
import { advanced, knownOf, newWell, tapped } from "./well.ts";

/** A race is replayed in steps this long. */
const LAP = 5000;
/** In the relaxed tempo, a longer wait between two moves is a break, and not playing time. */
const LONGEST_THOUGHT = MINUTE;

const wellOf = (match: Match, seat: Seat): Well => match.wells[seat] as Well;

const withWell = ({ wells, played }: Match, seat: Seat, well: Well): Well[] =>
  withEffects(wells, wells.with(seat, well), played);

function afterButton(match: Match, seat: Seat, move: Extract<Move, string>): Match | Refusal {
  const { now, played, origin, options } = match;
  const before = wellOf(match, seat);
  if (before.over || isOver(match)) return "out";
  const ownClock = options.tempo === "chat" && !isRace(match);
  const running = { ...match, tappedAt: now, origin: ownClock ? now - played : origin };
  if (move === "pause" || move === "resume") {
    if (!ownClock) return "noPause";
    return move === "pause" ? { ...match, origin: null } : running;
  }
  if (inCountdown(match) && (move === "down" || move === "drop")) return "countdown";
  if (move === "hold" && !rulesOf(before).hold) return "noHold";
  if (move === "hold" && before.holdUsed) return "holdUsed";
  const well = tapped(before.placedAt === undefined ? before : { ...before, placedAt: undefined }, move);
  if (!well) return "noRoom";
  const thought = options.tempo === "relaxed" && !isRace(match) ? Math.min(LONGEST_THOUGHT, now - match.tappedAt) : 0;
  return { ...running, wells: withWell(match, seat, well), played: played + thought };
}

/** Each is a button. One that is refused does nothing, and none reaches the next piece. */
function afterPresses(start: Match, seat: Seat, { presses }: Presses): Match | Refusal {
  const { over, locked, droppedAt = -Infinity } = wellOf(start, seat);
  const drops = presses.includes("drop");
  if (over) return "out";
  if (drops && start.now < droppedAt + dropPace(start)) return "aheadOfTime";
  let match = start;
  for (const press of presses) {
    if (wellOf(match, seat).locked !== locked) break;
    const pressed = afterButton(match, seat, tapFor(wellOf(match, seat), press));
    if (typeof pressed !== "string") match = pressed;
  }
  return drops ? { ...match, wells: match.wells.with(seat, { ...wellOf(match, seat), droppedAt: start.now }) } : match;
}

function afterRacersBatch(match: Match, seat: Seat, batch: Batch): Match | Refusal {
  const well = isOver(match) ? "out" : withRacersBatch(wellOf(match, seat), batch, match.played);
  return typeof well === "string" ? well : { ...match, wells: withWell(match, seat, well) };
}

/** It is made before any tick that is due, so that however late it arrives, it meets the piece that it was chosen for. */
function afterPlacement(before: Match, seat: Seat, placement: Placement, time: number): Match | Refusal {
  const match = matchAt(before, Math.min(time, (before.wakeAt ?? Infinity) - 1));
  const well = wellOf(match, seat);
  if (!isRace(match)) return "wrongTempo";
  if (well.over) return "out";
  if (inCountdown(match)) return "countdown";
  // An arcade well lags, and first falls as far as it has had time to.
  const fallen = well.tempo === "arcade" ? advanced(well, locksAt(well, Math.min(RACE, match.played) + 1) - 1) : well;
  return { ...match, wells: withWell(match, seat, withPlacement(fallen, placement, match.played)) };
}

function after(match: Match, seat: Seat, move: Move, time: number): Match | Refusal {
  if (!match.wells[seat] || isOver(match)) return "out";
  if (typeof move !== "string" && "column" in move) return afterPlacement(match, seat, move, time);
  if (isBatch(move) !== (match.options.tempo === "arcade")) return "wrongTempo";
  if (typeof move === "string") return afterButton(matchAt(match, time), seat, move);
  if (isPresses(move)) return afterPresses(matchAt(match, time), seat, move);
  return isRace(match) ? afterRacersBatch(matchAt(match, time), seat, move) : withBatch(match, move, time);
}

/** A page's moves are countless: the batches offered are one input a moment from now, and its presses are the buttons. */
function candidates(match: Match, well: Well): Move[] {
  const [until, columns] = [well.time + 1, widthOf(well.rows)];
  const own =
    well.tempo === "arcade" ? INPUTS.map((input): Move => ({ until, inputs: [[until, input]] })) : buttonMoves(columns);
  return [...own, ...(isRace(match) ? placements(columns) : [])];
}

const seatsWhere = (match: Match, test: (well: Well) => boolean): Seat[] =>
  [...match.wells.keys()].filter((seat) => test(wellOf(match, seat)));

function outcome(match: Match): Outcome | null {
  if (!isOver(match)) return null;
  const points = match.wells.map(({ score }) => score);
  if (isRace(match)) return { places: placesBy(points), points };
  return { places: [levelOf(wellOf(match, 0)) >= rulesOf(match.options).winningLevel ? 1 : 2], points };
}

const publicView = (match: Match): PublicView => ({
  options: match.options,
  played: match.played,
  origin: match.origin,
  countdown: inCountdown(match),
  winners: isOver(match) ? winnersAt((outcome(match) as Outcome).places) : null,
  wells: match.wells.map(({ chance: _, saved, ...well }) => Object.assign(well, { fast: saved !== null })),
});

export const ntris: Rules<Ntris> = {
  minSeats: 1,
  maxSeats: 5,
  setup(options, seats, seed) {
    // Stored games replay by this derived seed.
    const well = newWell(options, namedSeed(seed.join()));
    const wells = Array<Well>(seats).fill(well);
    return interrupted({ options, wells, played: 0, origin: null, now: 0, tappedAt: 0, wakeAt: null, spent: 0 }, 0);
  },
  waitingFor: (match) => (isOver(match) ? [] : seatsWhere(match, ({ over }) => !over)),
  turn: (match) => (isRace(match) ? Math.floor(match.played / LAP) : wellOf(match, 0).locked),
  // The arcade's panel has no moves, so nothing on it goes stale.
  decision: (match, seat) => (match.options.tempo === "arcade" ? 0 : (match.wells[seat]?.locked ?? 0)),
  legalMoves: (match, seat) =>
    candidates(match, wellOf(match, seat)).filter((move) => typeof after(match, seat, move, match.now) !== "string"),
  apply(match, seat, move, time = match.now) {
    const result = after(match, seat, move, time);
    if (typeof result === "string") return { ok: false, refusal: result };
    return { ok: true, state: scheduled(result), events: [] };
  },
  clock: {
    deadline: ({ wakeAt }) => wakeAt,
    tick: (match, time) => ({ state: scheduled(matchAt(match, time)), events: [] }),
    resume: (match, time) => ({ state: interrupted(match, time), events: [] }),
  },
  publicView,
  seatView: (match, seat) =>
    Object.assign(publicView(match), { seat, saved: wellOf(match, seat).saved, known: knownOf(wellOf(match, seat)) }),
  outcome,
  finalScore: (match, seat) => (wellOf(match, seat).over ? wellOf(match, seat).score : null),
  formatMove,
  parseMove,
};
