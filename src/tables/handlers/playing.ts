import { setPreferences } from "../../players/preferences.ts";
import { SECOND } from "../../time/clock.ts";
import { personMoves, playingSeat, stepOf, waitingSeats } from "../model/moves.ts";
import { isPlaying, type Refusal, seatOf } from "../model/table.ts";
import { replayTurns } from "../move-log.ts";
import type { PanelMode } from "../screens/panel.ts";
import { refusalText } from "../screens/refusals.ts";
import { replayScreen } from "../screens/replay.ts";
import type { TableVisit } from "./table-visit.ts";

/** Discord gives up on an interaction after this long, so an older stamp means that the clocks differ. */
const OLDEST_CLICK = 3 * SECOND;

/** A refused click also gets the current panel, since the one that was clicked is evidently out of date. */
export function refuseInPanel(at: TableVisit, refusal: Refusal): Promise<unknown> {
  if (at.visit.reply.source !== "private" || at.table.ending) return at.refuse(refusal);
  return at.showPanel({}, `⚠️ ${refusalText(at.stage, refusal, at.user)}`);
}

/** Buttons and commands both come here. `move` is null if it could not be read, and `step` is null for a command. */
export async function makeMove(at: TableVisit, move: unknown, step: number | null): Promise<unknown> {
  const { roost, interaction } = at.visit;
  const madeAt = roost.uptime.fromWall(interaction.createdTimestamp, OLDEST_CLICK);
  const refusal = await at.change((table) => personMoves(table, at.rules, at.user, { move, step, madeAt }));
  if (!refusal && at.onBoard) at.posts.noteMoveOnBoard(at.user);
  if (!refusal) return at.onBoard ? at.confirm() : at.showPanel();
  if (refusal.refused !== "stale" || !at.onBoard) return refuseInPanel(at, refusal);
  // A control on the public table was drawn for someone, but anyone can press it.
  const awaited = isPlaying(at.table) && waitingSeats(at.table, at.rules).includes(seatOf(at.table, at.user));
  return at.refuse({ refused: awaited ? "staleTable" : "nothingToDecide" });
}

export async function openPanel(at: TableVisit, mode: PanelMode = {}): Promise<unknown> {
  await at.change();
  return at.showPanel(mode);
}

export const isStale = (at: TableVisit, step: number): boolean =>
  stepOf(at.table, at.rules, seatOf(at.table, at.user)) !== step;

export async function focusPanel(at: TableVisit, step: number, focus: string): Promise<unknown> {
  await at.change();
  if (at.table.ending) return at.refuse({ refused: "over" });
  return isStale(at, step) ? refuseInPanel(at, { refused: "stale" }) : at.showPanel(focus ? { focus } : {});
}

export async function giveHint(at: TableVisit): Promise<unknown> {
  await at.change();
  const found = playingSeat(at.table, at.user);
  if ("refused" in found) return at.refuse(found);
  const { table, seat } = found;
  if (!table.setup.hints || !at.stage.givesHints) return refuseInPanel(at, { refused: "noHints" });
  if (!waitingSeats(table, at.rules).includes(seat)) return refuseInPanel(at, { refused: "nothingToDecide" });
  const hint = await at.visit.roost.computers.advise(table, seat);
  // The game may have moved on while the computer thought.
  await at.change();
  return isStale(at, stepOf(table, at.rules, seat)) ? at.showPanel() : at.showPanel({ hint });
}

export async function switchDisplay(at: TableVisit, textOnly: boolean): Promise<unknown> {
  const { visit } = at;
  visit.preferences = await setPreferences(visit.roost.store, visit.scope, at.user, { textOnly });
  return openPanel(at);
}

/** Without a turn, it opens in a message of its own. */
export async function showReplay(at: TableVisit, turn: number | null): Promise<unknown> {
  const { table, visit, stage } = at;
  if (!table.play || !table.ending) return at.tell(stage.texts("notice-no-replay"));
  const screen = replayScreen(stage, await replayTurns(visit.roost.store, table, table.play, at.rules), turn ?? 0);
  return turn === null ? visit.reply.open(screen) : visit.reply.show(screen);
}

/** For a typed move that cannot be read. It still shows that the person is here. */
export async function rejectInput(at: TableVisit, why: string): Promise<unknown> {
  await at.change();
  const found = playingSeat(at.table, at.user);
  return "refused" in found ? at.refuse(found) : at.tell(why);
}
