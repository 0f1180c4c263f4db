import { refuseInPanel } from "../../../tables/handlers/playing.ts";
import type { TableVisit } from "../../../tables/handlers/table-visit.ts";
import { personMoves, playingSeat } from "../../../tables/model/moves.ts";
import { type Decided, isRefusal, type Refusal } from "../../../tables/model/table.ts";
import type { Move } from "../rules/moves.ts";
import type { State } from "../rules/state.ts";
import { hintOf, nextOf } from "../screens/hints.ts";
import { TEXTS } from "../screens/phrases.ts";
import type { Advice } from "../solver/advice.ts";
import type { Job } from "../worker.ts";
import { stateOf } from "./dealing.ts";

/** Repeated clicks on Hint share one job. A stored state is never changed, so it can be the key. */
const thinking = new WeakMap<State, Promise<Advice>>();

/** Null if the workers can take no more. */
function adviceOn({ visit, tabletop }: TableVisit, state: State): Promise<Advice> | null {
  const { workers } = visit.roost;
  if (state.line !== "") return Promise.resolve({ verdict: "winnable", line: state.line });
  if (!thinking.has(state) && !workers.full) {
    const job = workers.run<Advice>(tabletop.id, { type: "hint", state, effort: workers.effort } satisfies Job);
    thinking.set(
      state,
      job.finally(() => thinking.delete(state)),
    );
  }
  return thinking.get(state) ?? null;
}

/** Makes the moves in one change, if the game is still at `step`. */
function makeMoves(at: TableVisit, step: number, movesIn: (state: State) => Move[]): Promise<Refusal | null> {
  return at.change((table, madeAt) => {
    if (!table.ending && stateOf(table).step !== step) return { refused: "stale" };
    return movesIn(stateOf(table)).reduce<Decided>(
      (before, move) =>
        isRefusal(before) ? before : personMoves(before, at.rules, at.user, { move, step: null, madeAt }),
      table,
    );
  });
}

/**
 * The hint is stored as a move before it is shown, which marks the game as assisted and keeps its winning line. Later
 * hints follow that line, so they cannot go round in circles. `step` is null for a command.
 */
export async function giveHint(at: TableVisit, step: number | null): Promise<unknown> {
  await at.change();
  const found = playingSeat(at.table, at.user);
  if ("refused" in found) return at.refuse(found);
  const state = stateOf(at.table);
  if (step !== null && step !== state.step) return refuseInPanel(at, { refused: "stale" });
  const advice = await adviceOn(at, state);
  if (!advice) return at.showPanel({}, `⏳ ${TEXTS.in(at.visit.language)("hint-busy")}`);
  const line = advice.verdict === "winnable" ? advice.line : "";
  const refusal = await makeMoves(at, state.step, (now) =>
    now.assisted && now.line === line ? [] : [{ type: "hint", line }],
  );
  return refusal ? refuseInPanel(at, refusal) : at.showPanel({ aside: hintOf(advice) });
}

/** Plays what the hint said, and with `hintAgain` shows the next one. */
export async function followHint(at: TableVisit, step: number, hintAgain: boolean): Promise<unknown> {
  const refusal = await makeMoves(at, step, ({ line }) => {
    const { play, times } = nextOf(line);
    return Array(times).fill(play ?? null);
  });
  if (refusal) return refuseInPanel(at, refusal);
  const { line } = stateOf(at.table);
  return at.showPanel(hintAgain && line !== "" ? { aside: hintOf({ verdict: "winnable", line }) } : {});
}
