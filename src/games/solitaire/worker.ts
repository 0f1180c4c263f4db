import type { Seed } from "../chance.ts";
import type { Draw } from "./rules/layout.ts";
import type { State } from "./rules/state.ts";
import { type Advice, advise } from "./solver/advice.ts";
import { winnableSeed } from "./solver/deals.ts";

export interface Jobs {
  deal: { job: { type: "deal"; secret: string; draw: Draw }; result: Seed };
  hint: { job: { type: "hint"; state: State }; result: Advice };
}

export default function work(job: Jobs[keyof Jobs]["job"] & { effort: number }): Jobs[keyof Jobs]["result"] {
  return job.type === "deal" ? winnableSeed(job.secret, job.draw) : advise(job.state, job.effort);
}
