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

/** It does one thing at a time. Parameters are written $1, $2 and so on. */
export interface Connection {
  query<Row>(sql: string, parameters?: readonly unknown[]): Promise<Row[]>;
  /** All that `work` does through this connection happens together or not at all, and sees one moment. */
  transaction<T>(work: () => Promise<T>): Promise<T>;
  /** A transaction for work that needs no query's result. Each may resolve to no rows, before it has run. */
  write(work: () => Promise<void>): Promise<void>;
  has(table: string): Promise<boolean>;
  close(): Promise<void>;
}

/** The connection that holds a claim. */
export interface Writer extends Connection {
  /** It works through this connection, so keys and rows share a transaction. */
  keys: KeyvStorageAdapter;
  /** Removes every trace of deleted data from the database's files. Nothing may write meanwhile. */
  purge?(): Promise<void>;
}

export interface Database {
  /** Safe to print: it has no password. */
  name: string;
  /** Its path, if it is a file. */
  file?: string;
  claim(claim: Claim): Promise<Writer>;
  /** Nothing if Roost has never used this database. It takes no claim, so it works while the bot runs. */
  connect(): Promise<Connection | undefined>;
  /** Runs start-up work while no other process does. It cannot be nested. */
  exclusively<T>(work: () => Promise<T>): Promise<T>;
}

export const isPostgres = (location: string): boolean => /^postgres(ql)?:\/\//i.test(location);
