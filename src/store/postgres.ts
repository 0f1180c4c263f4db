import { randomUUID } from "node:crypto";
import { KeyvPostgres } from "@keyv/postgres";
import pg from "pg";
import { messageOf, SetupError } from "../setup-error.ts";
import { SECOND } from "../time/clock.ts";
import type { Claim, Connection, Database, Writer } from "./database.ts";

/** The first halves of our advisory locks' keys. */
const LOCKS = { shardCount: 0x726f01, shard: 0x726f02, startUp: 0x726f03 };
const LOCK_TIMED_OUT = "55P03";
const CONNECTION = {
  connectionTimeoutMillis: 5 * SECOND,
  keepAlive: true,
  pipeline: true,
  application_name: "roost",
  // Every bigint of ours fits a number.
  types: { getTypeParser: (type: number) => (type === pg.types.builtins.INT8 ? Number : pg.types.getTypeParser(type)) },
};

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

type Statement = Parameters<Connection["query"]>;

/** It connects again after a failure, but never within a transaction. */
function connectionBy(open: () => Promise<pg.Client>, begin: string): Connection {
  let client: pg.Client | null = null;
  let inTransaction = false;
  let heldBack: Statement[] | null = null;
  const close = async (): Promise<void> => {
    const last = client;
    client = null;
    await last?.end();
  };
  async function connected(): Promise<pg.Client> {
    if (client) return client;
    if (inTransaction) throw new Error("The connection to the database was lost");
    const opened = await open();
    client = opened.on("end", () => client === opened && close());
    return opened;
  }
  async function send<Row>(to: pg.Client, sql: string, parameters: readonly unknown[] = []): Promise<Row[]> {
    try {
      return (await to.query(sql, [...parameters])).rows;
    } catch (error) {
      if (error instanceof pg.DatabaseError && error.severity !== "FATAL") throw error;
      await close();
      throw new SetupError(`Lost the connection to PostgreSQL (${messageOf(error)}): check that it is running.`);
    }
  }
  async function query<Row>(sql: string, parameters?: readonly unknown[]): Promise<Row[]> {
    if (!heldBack) return send(await connected(), sql, parameters);
    heldBack.push([sql, parameters]);
    return [];
  }
  /** The `first` statements travel with BEGIN. COMMIT waits for them, or a server that had hung would commit on waking. */
  async function transaction<T>(work: () => Promise<T>, first: Statement[] = []): Promise<T> {
    const to = await connected();
    inTransaction = true;
    try {
      for (const sent of await Promise.allSettled([send(to, begin), ...first.map((each) => send(to, ...each))]))
        if (sent.status === "rejected") throw sent.reason;
      const result = await work();
      await query("COMMIT");
      return result;
    } catch (error) {
      await query("ROLLBACK").catch(close);
      throw error;
    } finally {
      inTransaction = false;
    }
  }
  /** It takes two round trips however much it holds, since every other write waits for it. */
  async function write(work: () => Promise<void>): Promise<void> {
    const statements: Statement[] = [];
    heldBack = statements;
    await work().finally(() => {
      heldBack = null;
    });
    return transaction(async () => {}, statements);
  }
  const has = async (name: string): Promise<boolean> =>
    (await query("SELECT 1 WHERE to_regclass($1) IS NOT NULL", [name])).length > 0;
  return { query, transaction, write, has, close };
}

/** The index is the last thing that Keyv makes. */
const isUsed = (connection: Connection): Promise<boolean> => connection.has("public.keyv_expires_idx");

/** Keyv's adapter, on our connection instead of a pool of its own. */
async function keysOn(connection: Connection): Promise<Writer["keys"]> {
  // It would alter its table at every start, which has to wait for any backup to end.
  const skipped = (await isUsed(connection)) ? /^(ALTER|CREATE)/ : null;
  const query = async (sql: string, values?: unknown[]): Promise<unknown[]> =>
    skipped?.test(sql) ? [] : connection.query(sql, values);
  class Keys extends KeyvPostgres {}
  Object.assign(Keys.prototype, { connect: async () => query });
  const keys = new Keys();
  await keys.get("format");
  return keys;
}

export function postgres(url: string): Database {
  const { host, pathname } = new URL(url);
  const name = `PostgreSQL at ${host}${pathname}`;
  const advise = (error: unknown): never => {
    if (error instanceof SetupError) throw error;
    throw new SetupError(
      `Cannot use ${name} (${messageOf(error)}): check DATABASE_URL, and that the database exists and is running.`,
    );
  };

  async function newClient(prepare?: (client: pg.Client) => Promise<unknown>, timeout?: number): Promise<pg.Client> {
    const client = new pg.Client({ connectionString: url, ...CONNECTION, query_timeout: timeout });
    // A lost connection also fails the query that needs it, which is where it is reported.
    client.on("error", () => {});
    await client.connect().catch(advise);
    await prepare?.(client).catch((error) => client.end().then(() => advise(error)));
    return client;
  }

  return {
    name,
    async claim(claim) {
      const prepare = claimer(claim);
      // Whole-database work may take its time.
      const connection = connectionBy(() => newClient(prepare, claim.shards ? 10 * SECOND : undefined), "BEGIN");
      const keys = await keysOn(connection).catch((error) => connection.close().then(() => advise(error)));
      return { ...connection, keys };
    },
    async connect() {
      const connection = connectionBy(newClient, "BEGIN ISOLATION LEVEL REPEATABLE READ");
      return (await isUsed(connection)) ? connection : connection.close().then(() => undefined);
    },
    async exclusively(work) {
      const client = await newClient((locker) => locker.query("SELECT pg_advisory_lock($1, 0)", [LOCKS.startUp]));
      try {
        return await work();
      } finally {
        await client.end();
      }
    },
  };
}
