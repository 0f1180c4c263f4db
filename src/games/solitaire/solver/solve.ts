import { type Line, lineOf } from "../rules/moves.ts";
import { wins } from "../rules/play.ts";
import type { Position } from "../rules/position.ts";
import type { Step } from "./arrangements.ts";
import { playsFor } from "./lines.ts";
import { Search } from "./search.ts";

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
  const { effort } = search;
  do {
    const steps = search.run();
    if (steps) return { verdict: "winnable", steps, line: provenLine(position, steps) };
    if (!effort.spent) return { verdict: "unwinnable" };
    effort.restart();
  } while (mayGoOn(effort.positions));
  return { verdict: "unknown" };
}

/** The same position and limit always give the same answer. Any limit allows one run. */
export const solveWithin = (position: Position, limit: number): Solution =>
  solve(position, (positions) => positions < limit);
