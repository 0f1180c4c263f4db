import type { Seed } from "../chance.ts";
import type { Draw } from "./rules/layout.ts";
import type { State } from "./rules/state.ts";
import { type Advice, advise } from "./solver/advice.ts";
import { winnableSeed } from "./solver/solve.ts";

export type Job = { type: "deal"; secret: string; draw: Draw } | { type: "hint"; state: State; effort: number };

export default function work(job: Job): Seed | Advice {
  return job.type === "deal" ? winnableSeed(job.secret, job.draw) : advise(job.state, job.effort);
}
