import type { Chance } from "../../src/kit/chance.ts";
import type { GameTypes, Rules } from "../../src/kit/rules.ts";
import type { Subject } from "./conformance.ts";

const CLOCK_MOVES = ["tick", "resume"] as const;
const isClockMove = (move: unknown): move is (typeof CLOCK_MOVES)[number] => CLOCK_MOVES.some((name) => name === move);

/** Lets the conformance suite play a game with a clock: while it runs, a tick and a restart are moves of seat 0. */
export function clocked<T extends GameTypes>(subject: Subject<T>): Subject<T> {
  const { game } = subject;
  const running = (state: T["state"]) => (game.clock?.deadline(state) ?? null) !== null;
  const withClock: Rules<T> = {
    ...game,
    waitingFor: (state) => [...new Set([...(running(state) ? [0] : []), ...game.waitingFor(state)])],
    legalMoves: (state, seat) => [
      ...game.legalMoves(state, seat),
      ...(seat === 0 && running(state) ? CLOCK_MOVES : []),
    ],
    apply(state, seat, move) {
      if (!isClockMove(move)) return game.apply(state, seat, move);
      const deadline = game.clock?.deadline(state) ?? null;
      if (!game.clock || deadline === null || seat !== 0) return { ok: false, refusal: "The clock is not running" };
      const step = game.clock[move](state, deadline);
      const next = game.clock.deadline(step.state);
      if (next !== null && next <= deadline) throw new Error(`A ${move} did not move the deadline on`);
      return { ok: true, ...step };
    },
    formatMove: (move) => (isClockMove(move) ? move : game.formatMove(move)),
    parseMove: (text) => (isClockMove(text) ? text : game.parseMove(text)),
  };
  // Restarts are rare, or nothing timed would ever finish.
  const choose = (moves: T["move"][], chance: Chance) =>
    chance.pick(chance.below(8) === 0 ? moves : moves.filter((move) => move !== "resume"));
  return { ...subject, game: withClock, choose };
}
