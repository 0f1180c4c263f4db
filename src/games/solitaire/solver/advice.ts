import { earlierPositions } from "../rules/history.ts";
import type { Line, Play } from "../rules/moves.ts";
import type { Position } from "../rules/position.ts";
import { dealtPosition, type State } from "../rules/state.ts";
import { stepsForward } from "./arrangements.ts";
import { playTowards } from "./lines.ts";
import { withFewerTurns, withoutDetours } from "./shortcuts.ts";
import { provenLine, type Solution, solveWithin } from "./solve.ts";

/** About half a second of one core. */
const POSITIONS = 300_000;
/** Looking back takes some ten searches. */
const SHARE_PER_PROBE = 1 / 10;

export interface Rewind {
  /** How many plays to take back. */
  count: number;
  toDeal: boolean;
}

export type Advice =
  | { verdict: "winnable"; line: Line }
  /** `neverWinnable` is true if the deal itself is proven lost. */
  | { verdict: "unwinnable"; rewind: Rewind | null; neverWinnable: boolean }
  | { verdict: "unknown"; play: Play };

/**
 * The index of the first position that is known to be winnable, in a list that runs back in time; -1 if there is none.
 * While the draw stays the same a lost game stays lost, so each such stretch is searched by halves.
 */
function latestWinnable(positions: readonly Position[], isWinnable: (index: number) => boolean): number {
  let start = 0;
  for (const [end, { draw }] of positions.entries()) {
    if (positions[end + 1]?.draw === draw) continue;
    let [low, high] = [start, end];
    start = end + 1;
    if (!isWinnable(end)) continue;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (isWinnable(middle)) high = middle;
      else low = middle + 1;
    }
    return high;
  }
  return -1;
}

function lookBack(state: State, limit: number): Advice {
  const positions = earlierPositions(state.history).map(({ position }) => position);
  if (state.history.cut) positions.push(dealtPosition(state));
  // Switching the draw to and fro repeats positions, which need not be solved twice.
  const verdicts = new Map<string, Solution["verdict"]>();
  const verdictAt = (position: Position): Solution["verdict"] => {
    const key = `${position.draw} ${position.piles}`;
    const verdict = verdicts.get(key) ?? solveWithin(position, verdicts.size < 20 ? limit : 0).verdict;
    verdicts.set(key, verdict);
    return verdict;
  };
  const index = latestWinnable(positions, (each) => verdictAt(positions[each] as Position) === "winnable");
  const rewind = index < 0 ? null : { count: index + 1, toDeal: index === positions.length - 1 };
  const deal = positions.at(-1);
  return { verdict: "unwinnable", rewind, neverWinnable: !rewind && (!deal || verdictAt(deal) === "unwinnable") };
}

/** `effort` is the share of the usual thinking to spend. This is the only advice that sees the face-down cards. */
export function advise(state: State, effort: number): Advice {
  const solution = solveWithin(state.now, POSITIONS * effort);
  if (solution.verdict === "winnable") {
    const steps = withFewerTurns(state.now, withoutDetours(state.now, solution.steps));
    return { verdict: "winnable", line: provenLine(state.now, steps) };
  }
  const step = solution.verdict === "unknown" && stepsForward(state.now)?.[0];
  const play = step && playTowards(state.now, step);
  return play ? { verdict: "unknown", play } : lookBack(state, POSITIONS * effort * SHARE_PER_PROBE);
}
