import type { Chance, Seat } from "../../../kit/rules.ts";
import type { Code } from "../rules/moves.ts";
import { play, shareOfVictory } from "../rules/play.ts";
import type { Position } from "../rules/position.ts";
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
function prospects(position: Position, seat: Seat, planner: Planner, chance: Chance): number {
  // People often play for their own hand alone. The deal's seed decides, so that every move meets the same rivals.
  const careless = ((position.seed[0] as number) & 2) === 0;
  while (position.ending === null) {
    if (careless && position.turn !== seat) {
      play(position, greedyMove(position, chance));
      continue;
    }
    const best = planner.best(position);
    if (position.turn === seat && position.decision === "lay") return planner.ratings[best] as number;
    play(position, planner.moves[best] as Code);
  }
  return shareOfVictory(position, seat);
}

/** Tries the best of the `ranked` moves against many guesses at the hidden cards. */
export function search(
  position: Position,
  ranked: RatedMove[],
  planner: Planner,
  dealer: Dealer,
  effort: number,
  chance: Chance,
): Code {
  const seat = position.turn;
  const trials = (effort * TURNS_PER_LAY) / position.seats / (position.decision === "lay" ? 1 : 4);
  const best = ranked[0] as RatedMove;
  const candidates = ranked
    .slice(0, Math.max(1, Math.min(MOST_CANDIDATES, Math.floor(trials / 4))))
    .filter(({ rating }) => rating > best.rating - MARGIN)
    .map(({ move, rating }) => ({ move, score: PRIOR_TRIALS * rating }));
  return bestByHalving(candidates, trials, dealer, (next) => prospects(next, seat, planner, chance));
}
