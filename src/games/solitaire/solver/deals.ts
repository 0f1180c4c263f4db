import type { Seed } from "../../chance.ts";
import { namedSeed } from "../../seeds.ts";
import type { Draw } from "../rules/layout.ts";
import { startPosition } from "../rules/position.ts";
import { shuffledDeck } from "../rules/state.ts";
import { solveWithin } from "./solve.ts";

/** The first deal drawn from a secret that is won in one run. So even the hastiest first hint finds that win again. */
export function winnableSeed(secret: string, draw: Draw): Seed {
  for (let attempt = 0; ; attempt++) {
    const seed = namedSeed(`${secret} ${attempt}`);
    if (solveWithin(startPosition(shuffledDeck(seed), draw, false), 0).verdict === "winnable") return seed;
  }
}
