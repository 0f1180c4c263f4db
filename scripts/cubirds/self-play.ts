import type { Chance } from "../../src/games/chance.ts";
import type { Stage } from "../../src/games/cubirds/computer/features.ts";
import { greedyMove } from "../../src/games/cubirds/computer/greedy.ts";
import type { Network } from "../../src/games/cubirds/computer/network.ts";
import { Planner } from "../../src/games/cubirds/computer/planner.ts";
import type { BareFence } from "../../src/games/cubirds/computer/survey.ts";
import type { Board } from "../../src/games/cubirds/rules/board.ts";
import type { Code } from "../../src/games/cubirds/rules/moves.ts";
import { play } from "../../src/games/cubirds/rules/play.ts";
import { shareOfVictory } from "../../src/games/cubirds/rules/victory.ts";
import type { Seat } from "../../src/games/game.ts";

/** The λ of TD(λ): how much of each later surprise is passed back to the move before. */
const TRACE = 0.5;
/** The share of moves chosen with blurred ratings, and the size of the blur. */
const EXPLORATION = 0.15;
const BLUR = 0.15;
const MOST_TURNS = 400;

export type Lesson = (facts: Uint16Array, seats: number, target: number) => void;

interface Choice {
  seat: Seat;
  /** Null when the move ends the game. */
  facts: Uint16Array | null;
  rating: number;
  bestRating: number;
}

/** A planner that can tell which position a move's rating came from. */
class Witness extends Planner {
  private choice: Choice | null = null;

  explain(board: Board, move: Code, bestRating: number): Choice {
    const choice = { seat: board.turn, facts: null, rating: -1, bestRating };
    this.choice = choice;
    this.rate(board, move);
    this.choice = null;
    return choice;
  }

  protected override judge(board: Board, seat: Seat, stage: Stage, bare: BareFence | null): number {
    const rating = super.judge(board, seat, stage, bare);
    if (this.choice !== null && rating > this.choice.rating) {
      this.choice.rating = rating;
      this.choice.facts = board.ending === null ? this.facts.slice() : null;
    }
    return rating;
  }
}

/**
 * Plays one game with the network in every seat but `greedySeats`, and teaches what each position that it chose turned
 * out to be worth.
 */
export function selfPlay(network: Network, board: Board, greedySeats: Seat[], chance: Chance, teach: Lesson): void {
  const planner = new Witness(network, board);
  const choices: Choice[] = [];
  while (board.ending === null && board.turnsPlayed < MOST_TURNS) {
    if (greedySeats.includes(board.turn)) {
      play(board, greedyMove(board, chance));
      continue;
    }
    const rated = planner.rateAll(board);
    const blur = chance.fraction() < EXPLORATION ? BLUR : 0;
    let bestRating = 0;
    let bestBlurred = -1;
    let move = 0;
    for (let index = 0; index < rated; index++) {
      const rating = planner.ratings[index] as number;
      const blurred = rating + blur * chance.fraction();
      if (blurred > bestBlurred) move = planner.moves[index] as Code;
      bestBlurred = Math.max(bestBlurred, blurred);
      bestRating = Math.max(bestRating, rating);
    }
    choices.push(planner.explain(board, move, bestRating));
    play(board, move);
  }
  const targets = Array.from({ length: board.seats }, (_, seat) => shareOfVictory(board, seat));
  for (const { seat, facts, rating, bestRating } of choices.reverse()) {
    const target = targets[seat] as number;
    if (facts !== null) teach(facts, board.seats, Math.max(0, Math.min(1, target)));
    // Starting from the best rating keeps the cost of exploring out of the targets.
    targets[seat] = Math.max(rating, bestRating) + TRACE * (target - rating);
  }
}
