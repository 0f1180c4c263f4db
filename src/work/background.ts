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
