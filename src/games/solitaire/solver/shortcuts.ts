import type { Card } from "../cards.ts";
import { type Layout, pileAt, WASTE } from "../rules/layout.ts";
import { afterStep, freeingSteps, isFree, packHeights, type Step, shiftedBy } from "./arrangements.ts";
import { SolverState } from "./state.ts";

/** Whether there is room for each step in turn. The order in which cards are freed is taken as given. */
function isPlayable(layout: Layout, steps: readonly Step[]): boolean {
  const state = new SolverState(layout);
  let heights: number | null = packHeights(layout);
  for (const step of steps) {
    if (isFree(state, step.card)) heights = shiftedBy(state, heights, step);
    else {
      if (!freeingSteps(state, heights, step.card).some(({ home }) => home === step.home)) return false;
      state.release(step.card);
      heights = afterStep(heights, step);
    }
    if (heights === null) return false;
  }
  return true;
}

/** The search sends cards home as early as it can. This keeps back those that it would only have to fetch again. */
export function withoutDetours(layout: Layout, found: readonly Step[]): Step[] {
  const start = new SolverState(layout);
  let steps = [...found];
  for (const back of found.filter(({ home }) => !home)) {
    const to = steps.indexOf(back);
    const from = steps.findLastIndex(({ card }, index) => index < to && card === back.card);
    if (from < 0) continue;
    const rest = steps.toSpliced(to, 1);
    const wasFree = isFree(start, back.card) || steps.findIndex(({ card }) => card === back.card) < from;
    const shortcut = wasFree ? rest.toSpliced(from, 1) : rest.with(from, back);
    if (isPlayable(layout, shortcut)) steps = shortcut;
  }
  return steps;
}

/** Ways to free a talon card just before the step at `index`, instead of later or never. */
function sooner(steps: readonly Step[], index: number, card: Card): Step[][] {
  const later = steps.findIndex((step) => step.card === card);
  const others = steps.filter((_, each) => each !== later);
  const home = { card, home: true };
  const column = { card, home: false };
  const viaColumn = steps[later]?.home ? steps : others;
  return [others.toSpliced(index, 0, home), viaColumn.toSpliced(index, 0, column)];
}

/**
 * Drawing one, the search takes talon cards in any order, as if turning were free. This plays those that come up on the
 * way to the one it wants, where the rest still works, and so saves most of the recycles.
 */
export function withFewerTurns(layout: Layout, found: readonly Step[]): Step[] {
  let steps = [...found];
  const left = new SolverState(layout).talon;
  let onTop = pileAt(layout, WASTE).length - 1;
  for (let index = 0; index < steps.length && layout.draw === 1; index++) {
    const wanted = (steps[index] as Step).card;
    if (!left.includes(wanted)) continue;
    const from = Math.max(0, onTop);
    const coming = [...left.slice(from), ...left.slice(0, from)];
    const passed = coming.slice(0, coming.indexOf(wanted));
    steps = passed.flatMap((card) => sooner(steps, index, card)).find((each) => isPlayable(layout, each)) ?? steps;
    const taken = left.indexOf((steps[index] as Step).card);
    left.splice(taken, 1);
    onTop = taken - 1;
  }
  return steps;
}
