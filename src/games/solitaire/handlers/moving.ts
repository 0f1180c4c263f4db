import { makeMove, openPanel, rejectInput } from "../../../tables/handlers/playing.ts";
import type { TableVisit } from "../../../tables/handlers/table-visit.ts";
import { SWITCH_DRAW } from "../rules/moves.ts";
import { seatView } from "../rules/views.ts";
import { type Question, rankAtStake } from "../screens/panel.ts";
import { TEXTS } from "../texts/index.ts";
import { readMove, type TypedMove } from "../typed.ts";
import { stateOf } from "./dealing.ts";

export async function moveAsTyped(at: TableVisit, typed: TypedMove): Promise<unknown> {
  // Waits for this player's earlier commands, as the names are read against the position that they leave.
  await at.change();
  const state = stateOf(at.table);
  const read = readMove(seatView(state).layout, typed, at.visit.language);
  return "why" in read ? rejectInput(at, read.why) : makeMove(at, read, state.step);
}

/** A command asks first, as its button does, if the help would cost a daily rank. */
export function withHelp(at: TableVisit, question: Question, help: () => Promise<unknown>): Promise<unknown> {
  return !at.table.ending && rankAtStake(seatView(stateOf(at.table))) ? openPanel(at, { focus: question }) : help();
}

export function switchDraw(at: TableVisit, wanted: string | null): Promise<unknown> {
  const { now, step } = stateOf(at.table);
  if (wanted === String(now.draw)) return rejectInput(at, TEXTS[at.visit.language].panel.sameDraw(now.draw));
  return withHelp(at, "draw", () => makeMove(at, SWITCH_DRAW, step));
}
