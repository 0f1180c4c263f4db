import { makeMove, openPanel, rejectInput } from "../../../tables/handlers/playing.ts";
import type { TableVisit } from "../../../tables/handlers/table-visit.ts";
import { personMoves } from "../../../tables/model/moves.ts";
import { withoutFaceDown } from "../rules/layout.ts";
import { SWITCH_DRAW } from "../rules/moves.ts";
import { seatView } from "../rules/views.ts";
import { type Question, rankAtStake } from "../screens/panel.ts";
import { TEXTS } from "../screens/phrases.ts";
import { readMove, type TypedMove } from "../typed.ts";
import { stateOf } from "./dealing.ts";

/** It is read inside the table's queue, so that commands sent in quick succession each see what the last one left. */
export async function moveAsTyped(at: TableVisit, typed: TypedMove): Promise<unknown> {
  let why = "";
  const refusal = await at.change((table, madeAt) => {
    if (table.ending) return { refused: "over" };
    const move = readMove(withoutFaceDown(stateOf(table).now), typed, at.visit.language);
    if (!("why" in move)) return personMoves(table, at.rules, at.user, { move, step: null, madeAt });
    why = move.why;
    return table;
  });
  if (refusal) return at.refuse(refusal);
  return why ? at.tell(why) : at.showPanel();
}

/** A command asks first, as its button does, if the help would cost a daily rank. */
export function withHelp(at: TableVisit, question: Question, help: () => Promise<unknown>): Promise<unknown> {
  return !at.table.ending && rankAtStake(seatView(stateOf(at.table))) ? openPanel(at, { focus: question }) : help();
}

export function switchDraw(at: TableVisit, wanted: string | null): Promise<unknown> {
  const { now, step } = stateOf(at.table);
  if (wanted === String(now.draw))
    return rejectInput(at, TEXTS.in(at.visit.language)("panel-same-draw", { cards: now.draw }));
  return withHelp(at, "draw", () => makeMove(at, SWITCH_DRAW, step));
}
