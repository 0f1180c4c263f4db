import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import Keyv from "keyv";
import { type Compilable, CompiledQuery, type SelectQueryBuilder } from "kysely";
import { LRUCache } from "lru-cache";
import { messageOf, SetupError } from "../setup-error.ts";
import { ALL_SERVERS } from "../shards.ts";
import { MINUTE, SECOND } from "../time/clock.ts";
import { KeyedQueue } from "../work/tasks.ts";
import { Counts } from "./counts.ts";
import type { Claim, Database, Writer } from "./database.ts";
import { FORMAT, formatOf } from "./open.ts";
import { db, freshSchema, type Schema } from "./schema.ts";

/** A key and its new value, where `undefined` deletes it; or a query that changes rows. */
export type Write = { key: string; value: unknown } | Compilable;

export interface StoreOptions extends Partial<Claim> {
  /** A record could not be read, and now lies under `DAMAGED` and its key. */
  onDamaged?(key: string): void;
}

export const DAMAGED = "damaged:";
/** A live table with its players takes about ten. */
const CACHED_KEYS = 20_000;
/** Since its last use, so that games which have ended do not pile up. */
const CACHED_FOR = 3 * MINUTE;
/** For another program's lock on SQLite. Short enough that the player still gets an apology in time. */
const LOCK_WAIT = { tries: 50, ms: 20 };

interface Batch {
  values: Map<string, unknown>;
  queries: CompiledQuery[];
}

class Unreadable {
  constructor(readonly text: string) {}
}

export function parseRecord(text: string): { value: unknown } | null {
  try {
    const record = JSON.parse(text);
    return "value" in record ? record : null;
  } catch {
    return null;
  }
}

/**
 * Durable keys and rows. Every key has one writing process, so recent values are cached: never change a value that was
 * read or written, write a new one.
 */
export class Store {
  /** Made at random with the database, and the same for all its processes. */
  secret = "";
  private readonly keyv: Keyv;
  private readonly cache = new LRUCache<string, { value: unknown }>({
    max: CACHED_KEYS,
    ttl: CACHED_FOR,
    ttlResolution: SECOND,
    updateAgeOnGet: true,
  });
  private readonly counts = new Counts();
  private readonly tidying = setInterval(() => this.cache.purgeStale(), MINUTE).unref();
  /** Readers of one key wait together. If a later one got it from the cache first, clicks would overtake each other. */
  private readonly loading = new Map<string, Promise<{ value: unknown }>>();
  /** Reads and commits take turns, so that nothing sees a write that may yet fail. */
  private readonly turns = new KeyedQueue();
  private gathering: (Batch & { written: Promise<void> }) | null = null;
  private lastWrite: Promise<unknown> = Promise.resolve();

  private constructor(
    private readonly writer: Writer,
    private readonly onDamaged: (key: string) => void,
  ) {
    const parse = <T>(text: string): T => (parseRecord(text) ?? { value: new Unreadable(text) }) as T;
    const serialization = { stringify: JSON.stringify, parse };
    // Keyv gets no error listener: with one, a failed read would look like a missing key.
    this.keyv = new Keyv({ store: writer.keys, serialization, checkExpired: false });
  }

  /** Opens a database that is new, or in today's format. */
  static open(
    database: Database,
    { shards = ALL_SERVERS, onLost = () => {}, onDamaged = () => {} }: StoreOptions = {},
  ): Promise<Store> {
    return database.exclusively(async () => {
      const format = await formatOf(database);
      if (format && format < FORMAT) throw new SetupError(`${database.name} needs an upgrade: start Roost once.`);
      const store = new Store(await database.claim({ shards, onLost }), onDamaged);
      try {
        store.secret = (await store.get<string>("secret")) ?? randomBytes(32).toString("base64url");
        const schema = format ? [] : freshSchema().map((sql) => CompiledQuery.raw(sql));
        await store.commit({
          values: new Map(Object.entries({ format: FORMAT, secret: store.secret })),
          queries: schema,
        });
      } catch (error) {
        await store.close().catch(() => {});
        if (error instanceof SetupError) throw error;
        throw new SetupError(`Cannot write to ${database.name} (${messageOf(error)}): check its disk and permissions.`);
      }
      return store;
    });
  }

  /** A record that is no JSON, or that `isWhole` refuses when it comes from disk, is set aside and counts as missing. */
  async get<T>(key: string, isWhole?: (value: T) => boolean): Promise<T | undefined> {
    const found = this.loading.get(key) ?? this.cache.get(key);
    if (found) return (await found).value as T | undefined;
    const loading = this.turns.run("", () => this.load(key, isWhole).finally(() => this.loading.delete(key)));
    this.loading.set(key, loading);
    return (await loading).value as T | undefined;
  }

  /** Its value, if that is at hand. */
  peek<T>(key: string): T | undefined {
    return this.cache.peek(key)?.value as T | undefined;
  }

  rows<Row>(query: Compilable<Row>): Promise<Row[]> {
    const { sql, parameters } = query.compile();
    return this.turns.run("", () => this.writer.query<Row>(sql, parameters));
  }

  count<Table extends keyof Schema>(rows: SelectQueryBuilder<Schema, Table, object>): Promise<number> {
    const query = (rows.select(db.fn.countAll<number>().as("count")) as Compilable).compile();
    return this.turns.run("", async () => {
      const known = this.counts.get(query);
      if (known) return known;
      const [{ count } = { count: 0 }] = await this.writer.query<{ count: number }>(query.sql, query.parameters);
      this.counts.note(query, count);
      return count;
    });
  }

  /** Makes all the writes or none, and resolves once they are on disk. Writes that wait together share a commit. */
  write(writes: readonly Write[]): Promise<void> {
    const queries = writes.flatMap((write) => ("key" in write ? [] : write.compile()));
    if (!this.gathering) {
      const batch: Batch = { values: new Map(), queries: [] };
      const written = this.afterWrites(async () => {
        await new Promise(setImmediate);
        this.gathering = null;
        await this.commit(batch);
      });
      this.gathering = { written, ...batch };
    }
    for (const write of writes) if ("key" in write) this.gathering.values.set(write.key, write.value);
    this.gathering.queries.push(...queries);
    return this.gathering.written;
  }

  /** The records that were set aside, by the keys that they had, which start with `prefix`. */
  async damaged(prefix = ""): Promise<{ key: string; text: string }[]> {
    const start = DAMAGED + prefix;
    // The range only lets the index help. It is made of letters, which every collation orders alike.
    const near = db.selectFrom("keyv").where("key", ">", "damaged").where("key", "<", "damagf");
    const rows = await this.rows(near.select(["key", "value"]).where("key", "like", `${start}%`));
    return rows.map(({ key, value }) => ({
      key: key.slice(DAMAGED.length),
      text: String(parseRecord(value)?.value ?? value),
    }));
  }

  /** Removes every trace of deleted data from a SQLite file. Writes wait meanwhile. */
  purge(): Promise<void> {
    return this.afterWrites(async () => this.writer.purge?.());
  }

  close(): Promise<void> {
    clearInterval(this.tidying);
    return this.afterWrites(() => this.turns.run("", () => this.writer.close()));
  }

  private afterWrites(work: () => Promise<void>): Promise<void> {
    const done = this.lastWrite.then(work);
    this.lastWrite = done.catch(() => {});
    return done;
  }

  private async load<T>(key: string, isWhole?: (value: T) => boolean): Promise<{ value: unknown }> {
    const cached = this.cache.get(key);
    if (cached) return cached;
    const value = await this.keyv.get<T>(key);
    if (!(value instanceof Unreadable) && (value === undefined || (isWhole?.(value) ?? true))) {
      this.cache.set(key, { value });
      return { value };
    }
    const text = value instanceof Unreadable ? value.text : JSON.stringify({ value });
    await this.apply({ values: new Map(Object.entries({ [DAMAGED + key]: text, [key]: undefined })), queries: [] });
    this.onDamaged(key);
    return { value: undefined };
  }

  private async commit(batch: Batch): Promise<void> {
    for (let tries = 1; ; tries++) {
      try {
        return await this.turns.run("", () => this.apply(batch));
      } catch (error) {
        if ((error as { code?: string }).code !== "SQLITE_BUSY" || tries === LOCK_WAIT.tries) throw error;
        await sleep(LOCK_WAIT.ms);
      }
    }
  }

  private async apply({ values, queries }: Batch): Promise<void> {
    for (const query of queries) this.counts.forgetChangedBy(query);
    const entries = Array.from(values, ([key, value]) => ({ key, value }));
    const kept = entries.filter(({ value }) => value !== undefined);
    const deleted = entries.filter(({ value }) => value === undefined).map(({ key }) => key);
    try {
      await this.writer.write(async () => {
        if (kept.length > 0) await this.keyv.setMany(kept);
        if (deleted.length > 0) await this.keyv.deleteMany(deleted);
        for (const { sql, parameters } of queries) await this.writer.query(sql, parameters);
      });
    } catch (error) {
      // A commit whose answer was lost may have happened all the same.
      for (const key of values.keys()) this.cache.delete(key);
      throw error;
    }
    for (const { key, value } of entries) this.cache.set(key, { value });
  }
}
