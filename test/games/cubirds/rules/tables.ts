import { RULE_SETS } from "../../../../src/games/cubirds/types.ts";

export const ALL_OPTIONS = RULE_SETS.flatMap((rules) => [true, false].map((reshuffle) => ({ rules, reshuffle })));
