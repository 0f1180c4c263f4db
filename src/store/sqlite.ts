import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { KeyvSqlite, type SqliteDriver } from "@keyv/sqlite";
import Database from "libsql";
import { LRUCache } from "lru-cache";
import { messageOf, SetupError } from "../setup-error.ts";

const BUSY_TIMEOUT_MS = 2000;

/** Two bots on one file would overwrite each other's moves. The system frees this lock even after a crash. */
function lock(path: string): Database.Database {
  const guard = new Database(`${path}-lock`);
  try {
    guard.exec(`PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}; PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE`);
    return guard;
  } catch (error) {
    guard.close();
    if ((error as { code?: string }).code !== "SQLITE_BUSY") throw error;
    throw new SetupError(`Another Roost is using ${path}: stop it, or give this one its own database.`);
  }
}

const libsqlDriver: SqliteDriver = {
  name: "custom",
  async connect({ filename }) {
    mkdirSync(dirname(filename), { recursive: true });
    const guard = lock(filename);
    const database = new Database(filename);
    // FULL, because NORMAL can lose an acknowledged move when the power fails.
    database.exec(`PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL`);
    // Short checkpoints, since each one holds up every click.
    database.exec("PRAGMA wal_autocheckpoint = 250");
    // What a player has erased must not linger in the file's free pages.
    database.exec("PRAGMA secure_delete = ON");
    const statements = new LRUCache<string, Database.Statement>({
      max: 64,
      memoMethod: (sql) => database.prepare(sql),
    });
    return {
      async query(sql, ...parameters) {
        const statement = statements.memo(sql);
        if (statement.reader) return statement.all(parameters);
        statement.run(parameters);
        return [];
      },
      async close() {
        database.exec("PRAGMA wal_checkpoint(TRUNCATE)");
        database.close();
        guard.close();
      },
    };
  },
};

export async function openSqlite(path: string): Promise<KeyvSqlite> {
  const adapter = new KeyvSqlite({ uri: `sqlite://${path}`, driver: libsqlDriver });
  try {
    await adapter.ready;
    return adapter;
  } catch (error) {
    if (error instanceof SetupError) throw error;
    throw new SetupError(
      `Cannot open the database ${path} (${messageOf(error)}): point DATABASE_URL at a SQLite file in a writable folder.`,
    );
  }
}
