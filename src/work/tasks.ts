import type { Log } from "../log.ts";

/** Work that nobody awaits. Its failures are logged, and a shutdown can wait for it. */
export class Background {
  /** Nothing new should start any more. */
  closed = false;
  private readonly running = new Set<Promise<void>>();

  constructor(
    private readonly log: Log,
    private readonly failures: { inc(): void },
  ) {}

  run(what: string, work: Promise<unknown>): void {
    const tracked: Promise<void> = work
      .catch((err: unknown) => {
        this.failures.inc();
        this.log.error({ err }, `${what} failed`);
      })
      .then(() => void this.running.delete(tracked));
    this.running.add(tracked);
  }

  /** Resolves when nothing is running, including work that was started meanwhile. */
  async idle(): Promise<void> {
    while (this.running.size > 0) await Promise.all(this.running);
  }

  async close(): Promise<void> {
    await this.idle();
    this.closed = true;
  }
}

/** Runs the work for each key one item at a time, in order of arrival. */
export class KeyedQueue {
  private readonly tails = new Map<string, Promise<void>>();

  run<T>(key: string, work: () => Promise<T>): Promise<T> {
    const result = this.tails.get(key)?.then(work) ?? work();
    const leave = (): void => {
      if (this.tails.get(key) === tail) this.tails.delete(key);
    };
    const tail = result.then(leave, leave);
    this.tails.set(key, tail);
    return result;
  }
}
