import type { Layout } from "../rules/layout.ts";
import { afterStep, freeingSteps, isFree, packHeights, type Step, shiftedBy } from "./arrangements.ts";
import { Board } from "./board.ts";

/** Whether there is room for each step in turn. The order in which cards are freed is taken as given. */
function isPlayable(layout: Layout, steps: readonly Step[]): boolean {
  const board = new Board(layout);
  let heights: number | null = packHeights(layout);
  for (const step of steps) {
    if (isFree(board, step.card)) heights = shiftedBy(board, heights, step);
    else {
      if (!freeingSteps(board, heights, step.card).some(({ home }) => home === step.home)) return false;
      board.release(step.card);
      heights = afterStep(heights, step);
    }
    if (heights === null) return false;
  }
  return true;
}

/** The search sends cards home as early as it can. This keeps back those that it would only have to fetch again. */
export function withoutDetours(layout: Layout, found: readonly Step[]): Step[] {
  const start = new Board(layout);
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
