import { z } from "zod";
import type { Browser } from "../../kit/game.ts";
import { ENGLISH } from "../../kit/texts.ts";
import { BETWEEN_DROPS } from "./protocol.ts";
import { LONGEST_BATCH, MOST_INPUTS } from "./rules/batch.ts";
import { TEXTS } from "./screens/phrases.ts";
import { type Batch, INPUTS, type Ntris, type WellView } from "./types.ts";

/** Not among the rules, so that games stored with faster drops still replay. */
function dropsByHand({ inputs }: Batch): boolean {
  const drops = inputs.flatMap(([at, input]) => (input === "drop" ? at : []));
  return drops.every((at, index) => Math.abs(at - (drops[index - 1] ?? -Infinity)) >= BETWEEN_DROPS);
}

const time = z.int().min(0).max(1e11);
const upload = z
  .strictObject({
    from: time,
    until: time,
    inputs: z.array(z.tuple([time, z.enum(INPUTS)])).max(MOST_INPUTS),
    resting: z.boolean(),
  })
  .refine(({ from, until }) => until - from <= LONGEST_BATCH, `An upload holds at most ${LONGEST_BATCH} ms of play.`)
  .refine(dropsByHand, `Drops are at least ${BETWEEN_DROPS} ms apart.`);

/** An upload is a move like any other: the same rules, log, store and records. */
export const arcade: Browser<Ntris> = {
  path: "/arcade",
  plays: ({ tempo }) => tempo === "arcade",
  view: ({ wells }) => ({ well: wells[0] }),
  read(body) {
    const { data, error } = upload.safeParse(body);
    if (error) return z.prettifyError({ issues: error.issues.slice(0, 3) });
    const { from, until, inputs, resting } = data;
    return {
      resting,
      moves({ wells }) {
        const saved = (wells[0] as WellView).time;
        // It may be here already, or be no sequel to what is here.
        return until <= saved || from > saved ? [] : [{ until, inputs: inputs.filter(([at]) => at > saved) }];
      },
    };
  },
  explain: (refusal) => ({ message: TEXTS.in(ENGLISH)(`refusal-${refusal}`), later: refusal === "aheadOfTime" }),
};
