import { ANSWER_WITHIN } from "../discord/reply.ts";

/** Tells how late an interaction is read from its `age`, which is by this machine's clock and so may be wrong. */
export class Lateness {
  private clockAhead = 0;

  of(age: number): number {
    // Nothing is read before it was made.
    this.clockAhead = Math.min(this.clockAhead, age);
    return age - this.clockAhead;
  }

  /** Discord takes no answer after 3 s, so if this one seemed later than that, the clock has gone ahead. */
  noteAccepted(age: number): void {
    if (age - this.clockAhead > ANSWER_WITHIN) this.clockAhead = age;
  }
}
