import { randomUUID } from "node:crypto";
import { KeyvPostgres } from "@keyv/postgres";
import pg from "pg";
import { messageOf, SetupError } from "../setup-error.ts";
import { SECOND } from "../time/clock.ts";
import type { Backend, Claim, Claimed } from "./backend.ts";

/** The first halves of our advisory locks' keys. */
const LOCKS = { shardCount: 0x726f01, shard: 0x726f02, startUp: 0x726f03 };
const LOCK_TIMED_OUT = "55P03";
const CONNECTION = { connectionTimeoutMillis: 5 * SECOND, keepAlive: true, application_name: "roost" };

/** The keep-alives make the server free the locks of a machine that has vanished. */
const SESSION = `SET lock_timeout = '2s'; SET synchronous_commit = on;
  SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3`;

async function takeLocks(client: pg.ClientBase, { shards }: Claim): Promise<void> {
  await client.query(SESSION);
  const count = shards?.count ?? 0;
  await client.query("SELECT pg_advisory_lock_shared($1, $2)", [LOCKS.shardCount, count]);
  const others = await client.query(
    `SELECT 1 FROM pg_locks WHERE locktype = 'advisory' AND classid = $1 AND objid <> $2
       AND database = (SELECT oid FROM pg_database WHERE datname = current_database())`,
    [LOCKS.shardCount, count],
  );
  if (others.rows.length > 0) {
    throw new SetupError(
      `Another Roost is using this database${shards ? " with a different SHARD_COUNT" : ""}: stop it first.`,
    );
  }
  for (const shard of shards?.ids ?? [0]) {
    await client.query("SELECT pg_advisory_lock($1, $2)", [LOCKS.shard, shard]).catch((error) => {
      if (error.code !== LOCK_TIMED_OUT) throw error;
      throw new SetupError(
        `Another Roost is running shard ${shard} on this database: stop it, or give this one other SHARDS.`,
      );
    });
  }
}

/**
 * The store has one connection, and that connection holds the locks, so nothing can be written without them. Locks end
 * with a connection; `roost_owners` tells, on the next one, whether anyone else had the shards in between.
 */
function claimer(claim: Claim): (client: pg.ClientBase) => Promise<void> {
  const owner = randomUUID();
  const { count, ids } = claim.shards ?? { count: 0, ids: [0] };
  let claimed = false;
  return async (client) => {
    if (claimed) {
      const locked = await takeLocks(client, claim).then(
        () => null,
        (error: unknown) => error,
      );
      const { rows } = await client.query("SELECT 1 FROM roost_owners WHERE owner = $1", [owner]);
      if (rows.length === ids.length) return locked ? Promise.reject(locked) : undefined;
      const lost = new SetupError(
        "Another Roost took over this one's shards while the database was out of reach: run only one of them.",
      );
      claim.onLost(lost);
      throw lost;
    }
    await takeLocks(client, claim);
    await client.query(
      "CREATE TABLE IF NOT EXISTS roost_owners (shard int PRIMARY KEY, shard_count int NOT NULL, owner text NOT NULL)",
    );
    await client.query("DELETE FROM roost_owners WHERE shard_count <> $1 OR shard = ANY($2)", [count, ids]);
    await client.query("INSERT INTO roost_owners SELECT unnest($1::int[]), $2, $3", [ids, count, owner]);
    claimed = true;
  };
}

export function postgres(url: string): Backend {
  const { host, pathname } = new URL(url);
  const name = `PostgreSQL at ${host}${pathname}`;
  const advise = (error: unknown): never => {
    if (error instanceof SetupError) throw error;
    throw new SetupError(
      `Cannot use ${name} (${messageOf(error)}): check DATABASE_URL, and that the database exists and is running.`,
    );
  };

  async function newClient(): Promise<pg.Client> {
    const client = new pg.Client({ connectionString: url, ...CONNECTION });
    // A lost connection also fails the query that needs it, which is where it is reported.
    client.on("error", () => {});
    await client.connect().catch(advise);
    return client;
  }

  async function exclusively<T>(work: () => Promise<T>): Promise<T> {
    const client = await newClient();
    try {
      await client.query("SELECT pg_advisory_lock($1, 0)", [LOCKS.startUp]);
      return await work();
    } finally {
      await client.end();
    }
  }

  async function claimIn(claim: Claim): Promise<Claimed> {
    const adapter = new KeyvPostgres({
      uri: url,
      ...CONNECTION,
      max: 1,
      idleTimeoutMillis: 0,
      query_timeout: 10 * SECOND,
      iterationLimit: 1000,
      onConnect: claimer(claim),
    });
    // The adapter leaves its pool unguarded, and an idle connection that drops would end the process.
    (adapter as unknown as { _pool: pg.Pool })._pool.on("error", () => {});
    const failures: unknown[] = [];
    const note = (error: unknown): void => void failures.push(error);
    adapter.on("error", note);
    await adapter.get("format").catch(note);
    adapter.off("error", note);
    if (failures.length === 0) return { adapter, exclusively };
    await adapter.disconnect();
    return advise(failures[0]);
  }

  return {
    name,
    // One at a time, since the adapter creates its table as it connects.
    claim: (claim) => exclusively(() => claimIn(claim)),
    async connect() {
      const client = await newClient();
      const query = async <Row>(sql: string, parameters?: string[]): Promise<Row[]> =>
        (await client.query(sql, parameters)).rows;
      if ((await query("SELECT 1 WHERE to_regclass('public.keyv') IS NOT NULL")).length === 0)
        return client.end().then(() => undefined);
      return { query, begin: () => query("BEGIN ISOLATION LEVEL REPEATABLE READ"), close: () => client.end() };
    },
  };
}
