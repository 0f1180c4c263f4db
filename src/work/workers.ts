import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import { Piscina } from "piscina";
import { MINUTE } from "../time/clock.ts";

/** One core stays free for answering Discord. */
const THREADS = Math.min(4, Math.max(1, availableParallelism() - 1));
const MAX_QUEUE = 32 * THREADS;

const { resolve } = createRequire(import.meta.url);

/** Threads for whatever thinks hard. A game's job is the default export of its `worker.ts`. */
export class Workers {
  private readonly files = new Map<string, string>();
  private readonly pool = new Piscina({
    minThreads: 0,
    maxThreads: THREADS,
    maxQueue: MAX_QUEUE,
    idleTimeout: 10 * MINUTE,
    niceIncrement: 10,
    resourceLimits: { maxYoungGenerationSizeMb: 8 },
  });
  private jobs = 0;

  /** The share of its usual thinking that a new job should take. It falls fast enough that no queue is ever long. */
  get effort(): number {
    return 1 / (1 + (this.jobs / THREADS / 2) ** 2);
  }

  get full(): boolean {
    return this.jobs >= MAX_QUEUE;
  }

  async run<Result>(game: string, job: unknown): Promise<Result> {
    const filename = this.files.get(game) ?? resolve(`#built/games/${game}/worker.js`);
    this.files.set(game, filename);
    this.jobs++;
    try {
      return await this.pool.run(job, { filename });
    } finally {
      this.jobs--;
    }
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }
}
