import { sql } from "kysely";
import { afterAll, expect, test, vi } from "vitest";
import { db, SQL_TABLES } from "../../src/store/schema.ts";
import { connectTo, openStore, storeSuite } from "../store/suite.ts";
import { startCluster } from "./cluster.ts";

const cluster = await startCluster();
afterAll(cluster.remove);

storeSuite(cluster.newDatabase, "ALTER TABLE keyv ADD CONSTRAINT refused CHECK (key <> 'bad')");

test("processes share a database only with separate shards of the same count", async () => {
  const url = await cluster.newDatabase();
  const open = (count: number, ...ids: number[]) => openStore(url, { shards: { count, ids } });
  const stores = await Promise.all([open(4, 0, 1), open(4, 2)]);
  expect(stores[0].secret).toBe(stores[1].secret);
  await expect(open(4, 3, 2)).rejects.toThrow("running shard 2");
  await expect(open(8, 7)).rejects.toThrow("different SHARD_COUNT");
  await expect(openStore(url)).rejects.toThrow("different SHARD_COUNT");
  for (const store of [...stores, await open(4, 3)]) await store.close();
});

test("a store outlives a restart of the database, unless another took its place meanwhile", async () => {
  const url = await cluster.newDatabase();
  const onLost = vi.fn();
  const store = await openStore(url, { onLost });
  cluster.crash();
  await expect(store.write([{ key: "during", value: 1 }])).rejects.toThrow();
  cluster.start();
  await store.write([{ key: "after", value: 1 }]);
  await expect(openStore(url)).rejects.toThrow("running shard 0");
  expect(onLost).not.toHaveBeenCalled();

  cluster.crash();
  cluster.start();
  const successor = await openStore(url);
  await successor.write([{ key: "after", value: 2 }]);
  await successor.close();
  await expect(store.write([{ key: "after", value: 3 }])).rejects.toThrow("took over");
  expect(onLost).toHaveBeenCalledOnce();
  await store.close();
  const reopened = await openStore(url);
  expect([await reopened.get("during"), await reopened.get("after")]).toEqual([undefined, 2]);
  await reopened.close();
});

test("a write that a hung server leaves unanswered fails, and is not made when it wakes", async () => {
  const url = await cluster.newDatabase();
  const store = await openStore(url);
  const [{ pid }] = await store.rows(db.selectNoFrom(sql<number>`pg_backend_pid()`.as("pid")));
  process.kill(pid, "SIGSTOP");
  try {
    await expect(store.write([{ key: "during", value: 1 }])).rejects.toThrow("Lost the connection");
  } finally {
    process.kill(pid, "SIGCONT");
  }
  await store.write([{ key: "after", value: 1 }]);
  expect([await store.get("during"), await store.get("after")]).toEqual([undefined, 1]);
  await store.close();
});

test("a database that is not there is named without its password", async () => {
  const url = `${await cluster.newDatabase()}x`;
  await expect(openStore(url)).rejects.toThrow(
    /^Cannot use PostgreSQL at 127\.0\.0\.1(?!.*hunter2).*does not exist.*DATABASE_URL/,
  );
});

test("a store opens and writes while a backup is reading every table", async () => {
  const url = await cluster.newDatabase();
  await (await openStore(url)).close();
  const backup = await connectTo(url);
  await backup.transaction(async () => {
    for (const table of ["keyv", ...Object.keys(SQL_TABLES)]) await backup.query(`SELECT * FROM ${table}`);
    const store = await openStore(url);
    await store.write([{ key: "during", value: 1 }]);
    await store.close();
  });
  expect(await backup.query("SELECT value FROM keyv WHERE key = 'during'")).toEqual([{ value: '{"value":1}' }]);
  await backup.close();
});
