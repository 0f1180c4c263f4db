import { startPosition } from "../../src/games/solitaire/rules/position.ts";
import { type Solution, solve } from "../../src/games/solitaire/solver/solve.ts";
import type { ListedDeal } from "./deal-file.ts";

/** No new run starts this close to the limit, so that the last one ends within it. */
const MARGIN_MS = 40;

export interface Timed {
  verdict: Solution["verdict"];
  ms: number;
}

/** A verdict that comes after the limit counts as unknown. `now` is in milliseconds. */
export function solveTimed({ deck, draw }: Omit<ListedDeal, "answer">, limitMs: number, now: () => number): Timed {
  const start = now();
  const { verdict } = solve(startPosition(deck, draw, false), () => now() - start < limitMs - MARGIN_MS);
  const ms = now() - start;
  return { verdict: ms > limitMs ? "unknown" : verdict, ms };
}

export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export const decidedWithin = (results: readonly Timed[], limitMs: number): number =>
  results.filter(({ verdict, ms }) => verdict !== "unknown" && ms <= limitMs).length / results.length;
