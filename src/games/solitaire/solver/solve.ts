import { type Line, lineOf } from "../rules/moves.ts";
import { wins } from "../rules/play.ts";
import type { Position } from "../rules/position.ts";
import { withoutDetours } from "./detours.ts";
import { playsFor } from "./lines.ts";
import { Search } from "./search.ts";

export type Solution = { verdict: "winnable"; line: Line } | { verdict: "unwinnable" | "unknown" };

/**
 * Solves a position with every card known, keeping its draw. After each short run it asks `mayGoOn`, with the number
 * of positions visited so far. A win is reported only once it has been replayed under the game's rules.
 */
export function solve(position: Position, mayGoOn: (positions: number) => boolean): Solution {
  const search = new Search(position);
  const { effort } = search;
  do {
    const steps = search.run();
    if (steps) {
      const line = lineOf(playsFor(position, withoutDetours(position, steps)));
      if (!wins(position, line)) throw new Error("The solver found a line that does not win");
      return { verdict: "winnable", line };
    }
    if (!effort.spent) return { verdict: "unwinnable" };
    effort.restart();
  } while (mayGoOn(effort.positions));
  return { verdict: "unknown" };
}

/** The same position and limit always give the same answer. Any limit allows one run. */
export const solveWithin = (position: Position, limit: number): Solution =>
  solve(position, (positions) => positions < limit);
