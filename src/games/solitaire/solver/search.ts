import type { Card } from "../cards.ts";
import type { Layout } from "../rules/layout.ts";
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
import { Board } from "./board.ts";
import { Effort } from "./effort.ts";
import { Outlook } from "./outlook.ts";
import { Planner } from "./planner.ts";

/** The exact search. It carries out the planner's order, and tries everything else only where that cannot be done. */
export class Search {
  readonly effort = new Effort();
  private readonly board: Board;
  private readonly planner: Planner;
  private readonly lost = new Set<string>();

  constructor(private readonly layout: Layout) {
    this.board = new Board(layout);
    this.planner = new Planner(this.board, layout.draw, new Outlook(new Board(layout)), this.effort);
  }

  /** One short run: the steps of a win, or null. Unless the effort is then spent, null means that there is none. */
  run(): Step[] | null {
    return this.win(packHeights(this.layout), firstReach(this.board, this.layout), null);
  }

  private win(heights: Heights, reach: number, given: Card[] | null): Step[] | null {
    const { board, effort } = this;
    if (board.isCleared(this.layout.draw)) return [];
    const position = `${board.depthKey} ${board.stock} ${reach} `;
    if (this.lost.has(position + heights)) return null;
    const plan = given ?? this.planner.plan(reach);
    if (!plan) return null;
    const planned = this.nextIn(plan);
    const others = candidates(board, reach).filter((card) => !planned.includes(card));
    const visited: Heights[] = [];
    for (const cards of [planned, others]) {
      for (const arrangement of arrangementsFrom(board, heights)) {
        if (!effort.spend()) return null;
        if (cards === others) visited.push(arrangement.heights);
        for (const step of cards.flatMap((card) => freeingSteps(board, arrangement.heights, card))) {
          const bit = board.talonBits[step.card] as number;
          const rest = cards === planned ? plan.filter((card) => card !== step.card) : null;
          board.release(step.card);
          const steps = this.win(
            afterStep(arrangement.heights, step),
            bit ? board.reach(this.layout.draw, bit - 1) : reach,
            rest,
          );
          board.restore(step.card);
          if (steps) return [...arrangement.steps, step, ...steps];
          if (effort.spent) return null;
        }
      }
    }
    for (const each of visited) this.lost.add(position + each);
    return null;
  }

  /** Drawing one, the talon cards that help to free a column's card may come in any order. */
  private nextIn(plan: Card[]): Card[] {
    const helpers = this.layout.draw === 1 ? plan.findIndex((card) => this.board.talonBits[card] === 0) : 0;
    return plan.slice(0, Math.max(1, helpers));
  }
}
