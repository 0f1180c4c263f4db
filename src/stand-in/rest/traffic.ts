import { EventEmitter } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { Fault, LoggedRequest } from "../api.ts";

const KEPT_REFUSALS = 1000;
const KEPT_ATTEMPTS = 1000;

/** What has passed through REST, what is passing now, and the faults that lie in wait for it. */
export class Traffic {
  readonly requests: LoggedRequest[] = [];
  readonly refusals: LoggedRequest[] = [];
  readonly gatewayAttempts: number[] = [];
  connections = 0;
  readonly events = new EventEmitter<{ request: [LoggedRequest] }>().setMaxListeners(0);
  readonly #faults = new Set<{ fault: Fault; left: number }>();
  #inFlight = 0;
  #begun = 0;

  constructor(private readonly keep: number) {}

  record(request: LoggedRequest, refused: boolean): void {
    if (this.requests.push(request) > this.keep) this.requests.shift();
    if (refused && this.refusals.push(request) > KEPT_REFUSALS) this.refusals.shift();
    this.events.emit("request", request);
  }

  recordGatewayAttempt(): void {
    if (this.gatewayAttempts.push(Date.now()) > KEPT_ATTEMPTS) this.gatewayAttempts.shift();
  }

  clear(): void {
    this.requests.length = 0;
    this.refusals.length = 0;
  }

  async during<T>(work: () => Promise<T>): Promise<T> {
    this.#inFlight++;
    this.#begun++;
    try {
      return await work();
    } finally {
      this.#inFlight--;
    }
  }

  async idle(quietMs: number): Promise<void> {
    for (;;) {
      const [wasQuiet, begun] = [this.#inFlight === 0, this.#begun];
      await sleep(quietMs);
      // After a stall, timers fire before sockets are read. A second wait lets a request that has arrived count.
      await sleep(1);
      if (wasQuiet && begun === this.#begun) return;
    }
  }

  inject(fault: Fault): () => void {
    const entry = { fault, left: fault.times ?? 1 };
    if (entry.left > 0) this.#faults.add(entry);
    return () => this.#faults.delete(entry);
  }

  takeFault(method: string, route: string, hasFiles: boolean): Fault | undefined {
    for (const entry of this.#faults) {
      const { method: wanted = method, route: pattern = "", withFiles } = entry.fault;
      if (withFiles && !hasFiles) continue;
      if (wanted !== method || !(typeof pattern === "string" ? route.includes(pattern) : route.match(pattern)))
        continue;
      if (--entry.left <= 0) this.#faults.delete(entry);
      return entry.fault;
    }
    return undefined;
  }
}
