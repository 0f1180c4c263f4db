import { Recent } from "../../recent.ts";
import type { TableRef } from "../../tables/table.ts";
import { type Clock, MINUTE, SECOND } from "../../time/clock.ts";

/** Enough to read Discord's consent form. */
const REMEMBERED_FOR = 5 * MINUTE;
/** Until then, a second press is impatience. */
const TIME_TO_OPEN = 5 * SECOND;

/** Which table each person has just asked to see in the Activity, since a launch cannot carry that. */
export class Launches {
  private readonly asked = new Recent<{ id: string; at: number }>();

  constructor(private readonly clock: Clock) {}

  note({ scope, id }: TableRef, user: string): void {
    this.asked.set(`${scope} ${user}`, { id, at: this.clock.elapsed() });
  }

  /** Whether they asked for this table a while ago, and no page has come for it. */
  wentNowhere({ scope, id }: TableRef, user: string): boolean {
    return this.since(scope, user, TIME_TO_OPEN) === id;
  }

  /** The table's id, which is then forgotten. */
  take(scope: string, user: string): string | undefined {
    const id = this.since(scope, user, 0);
    this.asked.delete(`${scope} ${user}`);
    return id;
  }

  private since(scope: string, user: string, least: number): string | undefined {
    const launch = this.asked.get(`${scope} ${user}`);
    const age = this.clock.elapsed() - (launch?.at ?? -Infinity);
    return age >= least && age < REMEMBERED_FOR ? launch?.id : undefined;
  }
}
