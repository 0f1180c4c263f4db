import type { Card } from "../cards.ts";
import { RoomCheck } from "./room.ts";
import type { SolverState } from "./state.ts";

const UNKNOWN = 0;
const CLEARABLE = 1;
const BLOCKED = 2;

/**
 * Whether the columns could be cleared if the talon's cards could be used again and again. That depends on the
 * columns' depths alone, so each answer is worked out once.
 */
export class ClearingCheck {
  private readonly room: RoomCheck;
  private readonly known: Uint8Array;

  /** It keeps the state for itself, and never frees a card of its talon. */
  constructor(private readonly state: SolverState) {
    this.room = new RoomCheck(state);
    this.known = new Uint8Array(state.depthKeys);
  }

  mayClear({ depthKey, depths }: SolverState): boolean {
    if (this.known[depthKey] !== UNKNOWN) return this.known[depthKey] === CLEARABLE;
    const { state } = this;
    for (const [column, cards] of state.columns.entries()) {
      const wanted = depths[column] as number;
      const depth = state.depths[column] as number;
      for (let left = depth; left > wanted; left--) state.release(cards[left - 1] as Card);
      for (let left = depth; left < wanted; left++) state.restore(cards[left] as Card);
    }
    return this.clears();
  }

  private clears(): boolean {
    const { state, room, known } = this;
    if (known[state.depthKey] !== UNKNOWN) return known[state.depthKey] === CLEARABLE;
    let clears = state.depthKey === 0;
    for (let column = state.depths.length - 1; column >= 0 && !clears; column--) {
      if (state.depths[column] === 0) continue;
      const card = state.openCard(column);
      if (!state.isFootKing(card) && !room.allows(card, true)) continue;
      state.release(card);
      clears = this.clears();
      state.restore(card);
    }
    known[state.depthKey] = clears ? CLEARABLE : BLOCKED;
    return clears;
  }
}
