import { z } from "zod";
import type { PersonAction } from "../tables/actions.ts";
import { rematchOf } from "../tables/lobby.ts";
import { mayAskForTurn } from "../tables/take-back.ts";
import type { Answer } from "./protocol.ts";
import { DONE, type Handlers, taking, type Visit } from "./visit.ts";

const count = z.int().min(0);
const MOVE = z.object({ move: z.string().max(100), step: count, made: count, receipt: count.optional() });

/** Asks first, and again if the stake is no longer the one that was accepted. */
async function carefully(visit: Visit, action: PersonAction): Promise<Answer> {
  await visit.act({ type: "attend" });
  const stake = visit.parts.tables.stakeOf(visit.table, visit.person, action);
  if (!stake || stake === visit.accepted) return visit.attempt(action);
  return { ...(await visit.wording()).question(stake), accepts: stake };
}

/** What a seat can ask for in any game. */
export const REQUESTS: Handlers = {
  move: taking(MOVE, (visit, { move, ...stamp }) => {
    const { rules, board } = visit.game;
    const read = rules.parseMove(move);
    const allowed = read !== null && board?.allows?.(read) !== false;
    return visit.attempt({ type: "move", moves: [allowed ? (board?.mark?.(read) ?? read) : null], ...stamp });
  }),

  hint: taking(count, async (visit, step) => {
    const found = await visit.parts.tables.hint(visit.table, visit.person, step);
    if (!found || found.refusal) return visit.refuse(found?.refusal ?? { refused: "over" });
    visit.table = found.table;
    const wording = await visit.wording();
    return { answer: visit.game.board?.hint?.(found.hint, wording.scene(wording.view?.own)) };
  }),

  takeBack: taking(count, async (visit, step) => {
    const turn = visit.accepted === "turn" || visit.table.solo;
    const refusal = await visit.act({ type: "takeBack", step, turn });
    if (!refusal) return DONE;
    if (turn || refusal.refused !== "tooLate" || !mayAskForTurn(visit.table, visit.game, visit.seat))
      return visit.refuse(refusal);
    return { ...(await visit.wording()).question("turn"), accepts: "turn" };
  }),

  allow: taking(z.object({ asked: count, allow: z.boolean() }), (visit, answer) =>
    visit.attempt({ type: "answerTakeBack", ...answer }),
  ),

  /** Picking something up ends a rival's right to take a move back, as it does in chat. */
  begin: taking(count, (visit, step) => visit.attempt({ type: "move", moves: [], step })),

  attend: (visit) => visit.attempt({ type: "attend" }),
  join: (visit) => visit.attempt({ type: "join" }),
  start: (visit) => visit.attempt({ type: "start" }),
  stay: (visit) => visit.attempt({ type: "keepPlaying" }),
  leave: (visit) => carefully(visit, { type: "leave" }),
  end: (visit) => carefully(visit, { type: "end", asAdmin: false }),

  again(visit) {
    const { table, person } = visit;
    if (!table.ending || table.fixture) return visit.refuse({ refused: table.fixture ? "fixture" : "started" });
    return visit.open({ ...rematchOf(table, person.id), solo: table.solo });
  },
};
