import { everyShard, type Shards } from "../../shards.ts";
import type { Store } from "../../store/store.ts";
import type { Clock } from "../../time/clock.ts";
import type { TableRef } from "../model/table.ts";
import { Alarms, alarmsPrefix } from "./alarms.ts";
import { savedUptime, Uptime, uptimeKeys } from "./uptime.ts";

const COUNT_KEY = "shard-count";
const AT_ONCE = 100;

/** Files the clocks and alarms under another number of shards. If it is interrupted, it is simply done again. */
async function reshard(store: Store, clock: Clock, from: Shards, to: Shards): Promise<void> {
  const now = (await savedUptime(store, from)) ?? clock.now();
  const alarms = new Alarms(store, { now: () => now }, to);
  alarms.oldest = (await new Alarms(store, { now: () => now }, from).load()).oldest;
  const outdated = uptimeKeys(from);
  const adding: Promise<void>[] = [];
  for await (const { key, value } of store.scan(alarmsPrefix(from.count))) {
    outdated.push(key);
    const [, , slot, index] = key.split(":");
    if (index !== undefined) adding.push(alarms.add(Number(slot), value as TableRef, []));
    if (adding.length >= AT_ONCE) await Promise.all(adding.splice(0));
  }
  await Promise.all([
    ...adding,
    alarms.saveProgress(),
    ...uptimeKeys(to).map((key) => store.write([{ key, value: now }])),
  ]);
  await store.write([{ key: COUNT_KEY, value: to.count }]);
  await store.remove(outdated);
}

/** This process's clock and alarms, after adapting the database if its number of shards has changed. */
export async function loadClocks(
  store: Store,
  clock: Clock,
  shards: Shards,
): Promise<{ uptime: Uptime; alarms: Alarms }> {
  await store.exclusively(async () => {
    const count = (await store.get<number>(COUNT_KEY)) ?? 1;
    if (count !== shards.count) await reshard(store, clock, everyShard(count), everyShard(shards.count));
  });
  const uptime = await Uptime.load(store, clock, shards);
  const alarms = await new Alarms(store, uptime, shards).load();
  // A new database must know where its clock began before it holds a table.
  await Promise.all([uptime.save(), alarms.saveProgress()]);
  return { uptime, alarms };
}
