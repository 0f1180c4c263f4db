import type { Seed, WithEffort } from "../../kit/rules.ts";
import type { Draw } from "./rules/layout.ts";
import type { State } from "./rules/state.ts";
import { type Advice, advise } from "./solver/advice.ts";
import { winnableSeed } from "./solver/solve.ts";

export const deal = ({ secret, draw }: { secret: string; draw: Draw }): Seed => winnableSeed(secret, draw);

export const hint = ({ state, effort }: WithEffort<{ state: State }>): Advice => advise(state, effort);
