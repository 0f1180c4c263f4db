import type { Chance } from "../../chance.ts";
import type { Seat } from "../../game.ts";
import type { Board } from "../rules/board.ts";
import type { Code } from "../rules/moves.ts";
import { play } from "../rules/play.ts";
import { shareOfVictory } from "../rules/victory.ts";
import type { Dealer } from "./dealer.ts";
import { greedyMove } from "./greedy.ts";
import { bestByHalving } from "./halving.ts";
import type { Planner, RatedMove } from "./planner.ts";

/** The turns that a search may play out for one lay. A draw or a flock gets a quarter of them. */
const TURNS_PER_LAY = 420;
const MOST_CANDIDATES = 6;
/** Moves rated further below the best than this are not tried. */
const MARGIN = 0.1;
/** The network's own rating counts as this many trials. */
const PRIOR_TRIALS = 2;

/** Plays on, each seat by what it alone knows, and rates the best move of the seat's next turn. */
function prospects(board: Board, seat: Seat, planner: Planner, chance: Chance): number {
  // People often play for their own hand alone. The deal's seed decides, so that every move meets the same rivals.
  const careless = ((board.seed[0] as number) & 2) === 0;
  while (board.ending === null) {
    if (careless && board.turn !== seat) {
      play(board, greedyMove(board, chance));
      continue;
    }
    const best = planner.best(board);
    if (board.turn === seat && board.decision === "lay") return planner.ratings[best] as number;
    play(board, planner.moves[best] as Code);
  }
  return shareOfVictory(board, seat);
}

/** Tries the best of the `ranked` moves against many guesses at the hidden cards. */
export function search(
  board: Board,
  ranked: RatedMove[],
  planner: Planner,
  dealer: Dealer,
  effort: number,
  chance: Chance,
): Code {
  const seat = board.turn;
  const trials = (effort * TURNS_PER_LAY) / board.seats / (board.decision === "lay" ? 1 : 4);
  const best = ranked[0] as RatedMove;
  const candidates = ranked
    .slice(0, Math.max(1, Math.min(MOST_CANDIDATES, Math.floor(trials / 4))))
    .filter(({ rating }) => rating > best.rating - MARGIN)
    .map(({ move, rating }) => ({ move, score: PRIOR_TRIALS * rating }));
  return bestByHalving(candidates, trials, dealer, (next) => prospects(next, seat, planner, chance));
}
