import { Counter, collectDefaultMetrics, Histogram, Registry } from "prom-client";

/** What a running bot counts. No label holds anything that a user typed. */
export class Metrics {
  readonly registry = new Registry();
  readonly interactions = new Histogram({
    name: "roost_interaction_seconds",
    help: "Time from receiving an interaction until it is answered.",
    labelNames: ["command", "outcome"],
    buckets: [0.025, 0.1, 0.25, 0.5, 1, 3],
    registers: [this.registry],
  });
  readonly backgroundFailures = this.counter(
    "roost_background_failures_total",
    "Failed refreshes, timers and other unasked work.",
  );
  readonly rateLimits = this.counter(
    "roost_rate_limited_total",
    "Requests that had to wait for a rate limit, with the bot's token or an interaction's.",
  );
  readonly damagedRecords = this.counter("roost_damaged_records_total", "Unreadable records that were set aside.");

  /** Adds Node's own figures. They can be collected only once in a process. */
  watchProcess(): void {
    collectDefaultMetrics({ register: this.registry, eventLoopMonitoringPrecision: 100 });
  }

  private counter(name: string, help: string): Counter {
    return new Counter({ name, help, registers: [this.registry] });
  }
}
