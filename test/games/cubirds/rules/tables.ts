import type { State } from "../../../../src/games/cubirds/rules/index.ts";
import { RULE_SETS } from "../../../../src/games/cubirds/types.ts";

export const ALL_OPTIONS = RULE_SETS.flatMap((rules) => [true, false].map((reshuffle) => ({ rules, reshuffle })));

/** Every card of a state, wherever it lies, in order. */
export const allCards = ({ fences, hands, collections, deck, discards }: State): string =>
  [...[...fences, ...hands, ...collections, deck, discards].join("")].sort().join("");
