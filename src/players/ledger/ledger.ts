import type { Store } from "../../store/store.ts";
import { KeyedQueue } from "../../work/keyed-queue.ts";
import { Draft } from "./draft.ts";

/** The way to the records. One server's work runs one item at a time, so nobody sees an index half changed. */
export class Ledger {
  private readonly queue = new KeyedQueue();

  constructor(private readonly store: Store) {}

  /** `work` may wait for a table's queue, so nothing may call this while it holds one. */
  run<T>(scope: string, work: (draft: Draft) => Promise<T>): Promise<T> {
    return this.queue.run(scope, () => work(new Draft(this.store, scope)));
  }
}
