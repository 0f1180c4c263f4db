import type { Seed } from "../../../kit/rules.ts";
import { namedSeed } from "../../../kit/seeds.ts";
import type { Card } from "../cards.ts";
import type { Draw, Layout } from "../rules/layout.ts";
import { type Line, lineOf } from "../rules/moves.ts";
import { wins } from "../rules/play.ts";
import { type Position, startPosition } from "../rules/position.ts";
import { shuffledDeck } from "../rules/state.ts";
import {
  afterStep,
  arrangementsFrom,
  candidates,
  firstReach,
  freeingSteps,
  type Heights,
  packHeights,
  type Step,
} from "./arrangements.ts";
import { SearchBudget } from "./budget.ts";
import { ClearingCheck } from "./clearing.ts";
import { playsFor } from "./lines.ts";
import { Planner } from "./planner.ts";
import { SolverState } from "./state.ts";

/** The exact search. It carries out the planner's order, and tries everything else only where that cannot be done. */
class Search {
  readonly budget = new SearchBudget();
  private readonly state: SolverState;
  private readonly planner: Planner;
  private readonly lost = new Set<string>();

  constructor(private readonly layout: Layout) {
    this.state = new SolverState(layout);
    this.planner = new Planner(this.state, layout.draw, new ClearingCheck(new SolverState(layout)), this.budget);
  }

  /** One short run: the steps of a win, or null. Unless the budget is then spent, null means that there is none. */
  run(): Step[] | null {
    return this.win(packHeights(this.layout), firstReach(this.state, this.layout), null);
  }

  private win(heights: Heights, reach: number, given: Card[] | null): Step[] | null {
    const { state, budget } = this;
    if (state.isCleared(this.layout.draw)) return [];
    const position = `${state.depthKey} ${state.stock} ${reach} `;
    if (this.lost.has(position + heights)) return null;
    const plan = given ?? this.planner.plan(reach);
    if (!plan) return null;
    const planned = this.nextIn(plan);
    const others = candidates(state, reach).filter((card) => !planned.includes(card));
    const visited: Heights[] = [];
    for (const cards of [planned, others]) {
      for (const arrangement of arrangementsFrom(state, heights)) {
        if (!budget.spend()) return null;
        if (cards === others) visited.push(arrangement.heights);
        for (const step of cards.flatMap((card) => freeingSteps(state, arrangement.heights, card))) {
          const bit = state.talonBits[step.card] as number;
          const rest = cards === planned ? plan.filter((card) => card !== step.card) : null;
          state.release(step.card);
          const steps = this.win(
            afterStep(arrangement.heights, step),
            bit ? state.reach(this.layout.draw, bit - 1) : reach,
            rest,
          );
          state.restore(step.card);
          if (steps) return [...arrangement.steps, step, ...steps];
          if (budget.spent) return null;
        }
      }
    }
    for (const each of visited) this.lost.add(position + each);
    return null;
  }

  /** Drawing one, the talon cards that help to free a column's card may come in any order. */
  private nextIn(plan: Card[]): Card[] {
    const helpers = this.layout.draw === 1 ? plan.findIndex((card) => this.state.talonBits[card] === 0) : 0;
    return plan.slice(0, Math.max(1, helpers));
  }
}

export type Solution = { verdict: "winnable"; steps: Step[]; line: Line } | { verdict: "unwinnable" | "unknown" };

/** The steps as a player's moves, replayed to a win under the game's rules. */
export function provenLine(position: Position, steps: readonly Step[]): Line {
  const line = lineOf(playsFor(position, steps));
  if (!wins(position, line)) throw new Error("The solver found a line that does not win");
  return line;
}

/**
 * Solves a position with every card known, keeping its draw. After each short run it asks `mayGoOn`, with the number
 * of positions visited so far.
 */
export function solve(position: Position, mayGoOn: (positions: number) => boolean): Solution {
  const search = new Search(position);
  const { budget } = search;
  do {
    const steps = search.run();
    if (steps) return { verdict: "winnable", steps, line: provenLine(position, steps) };
    if (!budget.spent) return { verdict: "unwinnable" };
    budget.restart();
  } while (mayGoOn(budget.positions));
  return { verdict: "unknown" };
}

/** The same position and limit always give the same answer. Any limit allows one run. */
export const solveWithin = (position: Position, limit: number): Solution =>
  solve(position, (positions) => positions < limit);

/** The first deal drawn from a secret that is won in one run. So even the hastiest first hint finds that win again. */
export function winnableSeed(secret: string, draw: Draw): Seed {
  for (let attempt = 0; ; attempt++) {
    const seed = namedSeed(`${secret} ${attempt}`);
    if (solveWithin(startPosition(shuffledDeck(seed), draw, false), 0).verdict === "winnable") return seed;
  }
}
