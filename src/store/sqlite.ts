import { closeSync, existsSync, lstatSync, mkdirSync, openSync, realpathSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { KeyvSqlite } from "@keyv/sqlite";
import Sqlite from "libsql";
import BackgroundSqlite from "libsql/promise";
import { LRUCache } from "lru-cache";
import { messageOf, SetupError } from "../setup-error.ts";
import type { Connection, Database, Writer } from "./database.ts";

const WAIT_FOR_LOCKS = "PRAGMA busy_timeout = 2000";

const WRITER_SETTINGS = [
  "PRAGMA journal_mode = WAL",
  // NORMAL can lose an acknowledged move when the power fails.
  "PRAGMA synchronous = FULL",
  // Short checkpoints, since each one holds up every click.
  "PRAGMA wal_autocheckpoint = 250",
  "PRAGMA secure_delete = ON",
  "PRAGMA foreign_keys = ON",
];

const codeOf = (error: unknown): string => String((error as { code?: string }).code);

const DAMAGE: Record<string, string> = {
  SQLITE_CORRUPT: "it is damaged or cut short, so move it aside and restore a backup",
  SQLITE_NOTADB: "it is damaged or no SQLite file, so restore a backup or point DATABASE_URL at another",
};
const CURES: Record<string, string> = {
  ...DAMAGE,
  SQLITE_BUSY: "another program has locked it, so close that one",
  SQLITE_FULL: "free some space on its disk",
};

function explained(path: string, error: unknown): SetupError {
  if (error instanceof SetupError) return error;
  const cure = CURES[codeOf(error)] ?? "point DATABASE_URL at a SQLite file in a writable folder";
  return new SetupError(`Cannot use the database ${path} (${messageOf(error)}): ${cure}.`);
}

/** Two bots on one file would overwrite each other's moves. The system frees these locks even after a crash. */
function lock(path: string): () => void {
  // Nothing leads from one name of such a file to another, or to its log of recent writes.
  if (statSync(path).nlink > 1)
    throw new SetupError(`${path} has a second name (a hard link), which SQLite cannot share safely: remove that one.`);
  // An earlier release may be running, and those kept their lock beside a link instead of its target.
  const besideLink = lstatSync(path).isSymbolicLink() && existsSync(`${path}-lock`) ? [path] : [];
  const guards = [realpathSync(path), ...besideLink].map((name) => new Sqlite(`${name}-lock`));
  const unlock = (): void => {
    for (const guard of guards) guard.close();
  };
  try {
    for (const guard of guards) guard.exec(`${WAIT_FOR_LOCKS}; PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE`);
    return unlock;
  } catch (error) {
    unlock();
    if (codeOf(error) !== "SQLITE_BUSY") throw error;
    throw new SetupError(`Another Roost is using ${path}: stop it, or give this one its own database.`);
  }
}

/**
 * A writer takes the lock with `begin`, before any other statement. A libsql statement that fails for a lock stays
 * active, and then no later write on its connection would be committed.
 */
function connectionTo(file: Sqlite.Database, path: string, begin: "BEGIN" | "BEGIN IMMEDIATE"): Connection {
  const statements = new LRUCache<string, Sqlite.Statement>({
    max: 200,
    memoMethod: (sql) => file.prepare(sql.replaceAll("$", "?")),
  });
  async function query<Row>(sql: string, parameters: readonly unknown[] = []): Promise<Row[]> {
    try {
      const statement = statements.memo(sql);
      if (statement.reader) return statement.all(parameters) as Row[];
      statement.run(parameters);
      return [];
    } catch (error) {
      // Damage is met only when its page is read.
      throw codeOf(error) in DAMAGE ? explained(path, error) : error;
    }
  }
  async function transaction<T>(work: () => Promise<T>): Promise<T> {
    file.exec(begin);
    try {
      const result = await work();
      file.exec("COMMIT");
      return result;
    } catch (error) {
      if (file.inTransaction) file.exec("ROLLBACK");
      throw error;
    }
  }
  return {
    query,
    transaction,
    write: transaction,
    has: async (table) => (await query("SELECT 1 FROM sqlite_master WHERE name = $1", [table])).length > 0,
    close: async () => void file.close(),
  };
}

/** Deleted rows are overwritten, but copies stay in the gaps of pages and in the log. It runs off the main thread. */
async function purge(path: string): Promise<void> {
  const file = new BackgroundSqlite(path, {});
  try {
    // Its copy of the whole database would otherwise be made in memory.
    await file.exec(`${WAIT_FOR_LOCKS}; PRAGMA temp_store = FILE; VACUUM; PRAGMA wal_checkpoint(TRUNCATE)`);
  } finally {
    file.close();
  }
  if (statSync(`${realpathSync(path)}-wal`).size > 0) throw new Error("Another program is reading the database");
}

async function claim(path: string): Promise<Writer> {
  mkdirSync(dirname(path), { recursive: true });
  // It holds hands and names, so a new one is for this user's eyes only.
  if (!existsSync(path)) closeSync(openSync(path, "a", 0o600));
  const unlock = lock(path);
  try {
    const file = new Sqlite(path);
    const connection = connectionTo(file, path, "BEGIN IMMEDIATE");
    const close = async (): Promise<void> => {
      try {
        file.exec("PRAGMA wal_checkpoint(TRUNCATE)");
      } finally {
        file.close();
        unlock();
      }
    };
    file.exec([WAIT_FOR_LOCKS, ...WRITER_SETTINGS].join("; "));
    const keys = new KeyvSqlite({
      uri: `sqlite://${path}`,
      driver: {
        name: "custom",
        connect: async () => ({ query: (sql, ...values) => connection.query(sql, values), close }),
      },
    });
    await keys.ready;
    // SQLite's own wait would stop the event loop, so from here on the store does the waiting.
    file.exec("PRAGMA busy_timeout = 0");
    return { ...connection, close, keys, purge: () => purge(path) };
  } catch (error) {
    unlock();
    throw error;
  }
}

async function connect(path: string): Promise<Connection | undefined> {
  if (!existsSync(path)) return undefined;
  const file = new Sqlite(path);
  file.exec(WAIT_FOR_LOCKS);
  const connection = connectionTo(file, path, "BEGIN");
  return (await connection.has("keyv")) ? connection : connection.close().then(() => undefined);
}

export function sqlite(path: string): Database {
  const advise = (error: unknown): never => {
    throw explained(path, error);
  };
  return {
    name: path,
    file: path,
    claim: () => claim(path).catch(advise),
    connect: () => connect(path).catch(advise),
    exclusively: (work) => work(),
  };
}
