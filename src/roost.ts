import type { Installation } from "./discord/installation.ts";
import type { Messages } from "./discord/messages.ts";
import type { Log } from "./log.ts";
import type { Metrics } from "./monitoring/metrics.ts";
import type { Ledger } from "./players/ledger/ledger.ts";
import type { Store } from "./store/store.ts";
import type { Uptime } from "./tables/clocks/uptime.ts";
import type { Computers } from "./tables/computers.ts";
import type { Delivery } from "./tables/delivery/delivery.ts";
import type { Tables } from "./tables/tables.ts";
import type { Tabletops } from "./tables/tabletop.ts";
import type { Clock } from "./time/clock.ts";
import type { Background } from "./work/background.ts";
import type { Workers } from "./work/workers.ts";

/** The parts that know nothing of games. */
export interface Services {
  app: Installation;
  messages: Messages;
  store: Store;
  clock: Clock;
  uptime: Uptime;
  workers: Workers;
  background: Background;
  log: Log;
  metrics: Metrics;
  /** Where players reach the commands' web pages, if they are served. */
  publicUrl: string | undefined;
}

/** A running bot, as its handlers see it. */
export interface Roost extends Services {
  tabletops: Tabletops;
  tables: Tables;
  ledger: Ledger;
  delivery: Delivery;
  computers: Computers;
}
