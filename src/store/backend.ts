import type { KeyvStorageAdapter } from "keyv";
import type { SetupError } from "../setup-error.ts";
import type { Shards } from "../shards.ts";

/** What a process asks of a database in order to write in it. */
export interface Claim {
  /** Null claims all of it, from any running bot. */
  shards: Shards | null;
  /** Another process has taken over, so this one must stop. */
  onLost(error: SetupError): void;
}

export interface Claimed {
  adapter: KeyvStorageAdapter;
  /** Runs start-up work on shared keys while no other process does. */
  exclusively<T>(work: () => Promise<T>): Promise<T>;
}

/** A connection of its own, for whole-database work. Parameters are written $1, $2 and so on. */
export interface Connection {
  query<Row>(sql: string, parameters?: string[]): Promise<Row[]>;
  /** Starts a transaction that sees one moment of the database. */
  begin(): Promise<unknown>;
  close(): Promise<void>;
}

export interface Backend {
  /** Safe to print: it has no password. */
  name: string;
  claim(claim: Claim): Promise<Claimed>;
  /** Nothing if Roost has never used this database. It takes no claim, so it works while the bot runs. */
  connect(): Promise<Connection | undefined>;
}

export const isPostgres = (location: string): boolean => /^postgres(ql)?:\/\//i.test(location);

/** `location` is a PostgreSQL address, or the path of a SQLite file. Only the driver in use is loaded. */
export async function backendAt(location: string): Promise<Backend> {
  return isPostgres(location)
    ? (await import("./postgres.ts")).postgres(location)
    : (await import("./sqlite.ts")).sqlite(location);
}
