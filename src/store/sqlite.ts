import { closeSync, existsSync, mkdirSync, openSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { KeyvSqlite, type SqliteDriver } from "@keyv/sqlite";
import Database from "libsql";
import { LRUCache } from "lru-cache";
import { messageOf, SetupError } from "../setup-error.ts";
import { KeyedQueue } from "../work/keyed-queue.ts";
import type { Backend, Connection } from "./backend.ts";

const WAIT_FOR_LOCKS = "PRAGMA busy_timeout = 2000";

/** Short enough that a player still gets the apology in time. */
const LOCK_WAIT = { tries: 50, ms: 20 };

const WRITER_SETTINGS = [
  "PRAGMA journal_mode = WAL",
  // NORMAL can lose an acknowledged move when the power fails.
  "PRAGMA synchronous = FULL",
  // Short checkpoints, since each one holds up every click.
  "PRAGMA wal_autocheckpoint = 250",
  // Overwrites deleted rows, so that little of what a player has erased lingers in the file.
  "PRAGMA secure_delete = ON",
];

/** Two bots on one file would overwrite each other's moves. The system frees this lock even after a crash. */
function lock(path: string): Database.Database {
  const guard = new Database(`${path}-lock`);
  try {
    guard.exec(`${WAIT_FOR_LOCKS}; PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE`);
    return guard;
  } catch (error) {
    guard.close();
    if ((error as { code?: string }).code !== "SQLITE_BUSY") throw error;
    throw new SetupError(`Another Roost is using ${path}: stop it, or give this one its own database.`);
  }
}

function querier(database: Database.Database): <Row>(sql: string, parameters?: unknown[]) => Promise<Row[]> {
  const statements = new LRUCache<string, Database.Statement>({
    max: 64,
    memoMethod: (sql) => database.prepare(sql.replaceAll("$", "?")),
  });
  return async <Row>(sql: string, parameters: unknown[] = []) => {
    const statement = statements.memo(sql);
    if (statement.reader) return statement.all(parameters) as Row[];
    statement.run(parameters);
    return [];
  };
}

/**
 * Takes the write lock in a statement of its own, since a libsql statement that fails for a lock stays active, and no
 * later write is then committed. It waits between tries, because SQLite's own wait would stop the event loop.
 */
async function inTransaction<T>(database: Database.Database, write: () => Promise<T>): Promise<T> {
  for (let tries = 1; !database.inTransaction; tries++) {
    try {
      database.exec("BEGIN IMMEDIATE");
    } catch (error) {
      if ((error as { code?: string }).code !== "SQLITE_BUSY" || tries === LOCK_WAIT.tries) throw error;
      await sleep(LOCK_WAIT.ms);
    }
  }
  try {
    const result = await write();
    database.exec("COMMIT");
    return result;
  } finally {
    if (database.inTransaction) database.exec("ROLLBACK");
  }
}

const libsqlDriver: SqliteDriver = {
  name: "custom",
  async connect({ filename }) {
    mkdirSync(dirname(filename), { recursive: true });
    // It holds hands and names, so a new one is for this user's eyes only.
    if (!existsSync(filename)) closeSync(openSync(filename, "a", 0o600));
    const guard = lock(filename);
    const database = new Database(filename);
    database.exec([WAIT_FOR_LOCKS, ...WRITER_SETTINGS, "PRAGMA busy_timeout = 0"].join("; "));
    const query = querier(database);
    const writes = new KeyedQueue();
    return {
      query: (sql, ...parameters) =>
        /^(SELECT|PRAGMA)/.test(sql)
          ? query(sql, parameters)
          : writes.run("", () => inTransaction(database, () => query(sql, parameters))),
      async close() {
        database.exec("PRAGMA wal_checkpoint(TRUNCATE)");
        database.close();
        guard.close();
      },
    };
  },
};

export function sqlite(path: string): Backend {
  const advise = (error: unknown): never => {
    if (error instanceof SetupError) throw error;
    throw new SetupError(
      `Cannot open the database ${path} (${messageOf(error)}): point DATABASE_URL at a SQLite file in a writable folder.`,
    );
  };
  const connect = async (): Promise<Connection | undefined> => {
    if (!existsSync(path)) return undefined;
    const database = new Database(path);
    database.exec(WAIT_FOR_LOCKS);
    const query = querier(database);
    const close = async (): Promise<void> => {
      // libsql keeps a connection open until its statements are collected, and with it any unfinished transaction.
      if (database.inTransaction) database.exec("ROLLBACK");
      database.close();
    };
    if ((await query("SELECT 1 FROM sqlite_master WHERE name = 'keyv'")).length === 0)
      return close().then(() => undefined);
    return { query, close, begin: () => query("BEGIN") };
  };
  return {
    name: path,
    async claim() {
      const adapter = new KeyvSqlite({ uri: `sqlite://${path}`, driver: libsqlDriver, iterationLimit: 1000 });
      await adapter.ready.catch(advise);
      return { adapter, exclusively: (work) => work() };
    },
    connect: () => connect().catch(advise),
  };
}
