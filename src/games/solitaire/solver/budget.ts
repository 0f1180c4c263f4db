import { Chance } from "../../../kit/rules.ts";

const POSITIONS_PER_RUN = 2000;
const NOISE = 40;

/** Counts the positions that a search visits, and cuts it into short runs that each try the moves in another order. */
export class SearchBudget {
  positions = 0;
  private runEndsAt = POSITIONS_PER_RUN;
  private spread = 0;
  // Any fixed seed will do: the same position always gets the same answer.
  private readonly chance = new Chance([0x243f_6a88, 0x1319_8a2e, 0x299f_31d0, 0x082e_fa98]);

  /** The run is over, so a failure proves nothing. */
  get spent(): boolean {
    return this.positions >= this.runEndsAt;
  }

  /** False once the run is over. */
  spend(): boolean {
    return ++this.positions < this.runEndsAt;
  }

  restart(): void {
    this.runEndsAt = this.positions + POSITIONS_PER_RUN;
    this.spread = NOISE * this.chance.fraction();
  }

  /** To add to a move's merit. */
  noise(): number {
    return this.spread * this.chance.fraction();
  }
}
