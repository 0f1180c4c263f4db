import { randomBytes } from "node:crypto";
import Keyv from "keyv";
import { LRUCache } from "lru-cache";
import { ALL_SERVERS } from "../shards.ts";
import { backendAt, type Claim, type Claimed } from "./backend.ts";
import { FORMAT, FORMAT_KEY, reading } from "./format.ts";

export interface Entry {
  key: string;
  value: unknown;
}

export interface StoreOptions extends Partial<Claim> {
  /** A record could not be read, and now lies under `DAMAGED` and its key. */
  onDamaged?(key: string): void;
}

export const DAMAGED = "damaged:";
/** The most that Keyv writes in one atomic statement. */
const MAX_BATCH = 249;
/** A live table with its players takes about ten. */
const CACHED_KEYS = 20_000;

interface Batch {
  values: Map<string, unknown>;
  written: Promise<void>;
}

class Unreadable {
  constructor(readonly text: string) {}
}

function parse<T>(text: string): T {
  try {
    const record = JSON.parse(text);
    if ("value" in record) return record;
  } catch {
    // Reported by `get`, which knows the key.
  }
  return { value: new Unreadable(text) } as T;
}

/**
 * Durable keys and values. Every key has one writing process, so recent values are cached: never change a value that
 * was read or written, write a new one.
 */
export class Store {
  /** Made at random with the database, and the same for all its processes. */
  secret = "";
  readonly exclusively: Claimed["exclusively"];
  private readonly keyv: Keyv;
  private readonly cache = new LRUCache<string, { value: unknown }>({ max: CACHED_KEYS });
  private gathering: Batch | null = null;
  private lastWrite: Promise<unknown> = Promise.resolve();

  private constructor(
    { adapter, exclusively }: Claimed,
    private readonly onDamaged: (key: string) => void,
  ) {
    // Keyv gets no error listener: with one, a failed read would look like a missing key.
    this.keyv = new Keyv({ store: adapter, serialization: { stringify: JSON.stringify, parse }, checkExpired: false });
    this.exclusively = exclusively;
  }

  /** `location` is a PostgreSQL address, or the path of a SQLite file. */
  static async open(
    location: string,
    { shards = ALL_SERVERS, onLost = () => {}, onDamaged = () => {} }: StoreOptions = {},
  ): Promise<Store> {
    const backend = await backendAt(location);
    await reading(backend, async () => {});
    const store = new Store(await backend.claim({ shards, onLost }), onDamaged);
    await store.exclusively(async () => {
      store.secret = (await store.get<string>("secret")) ?? randomBytes(32).toString("base64url");
      await store.write([
        { key: FORMAT_KEY, value: FORMAT },
        { key: "secret", value: store.secret },
      ]);
    });
    return store;
  }

  /** A record that is no JSON, or that `isSound` refuses when it comes from disk, is set aside and counts as missing. */
  async get<T>(key: string, isSound?: (value: T) => boolean): Promise<T | undefined> {
    const cached = this.cache.get(key);
    if (cached) return cached.value as T | undefined;
    const value = await this.keyv.get<T>(key);
    // A write that finished meanwhile is newer than what was read.
    if (this.cache.has(key)) return this.get(key);
    if (value instanceof Unreadable) return this.setAside(key, value.text);
    if (value !== undefined && isSound && !isSound(value)) return this.setAside(key, JSON.stringify({ value }));
    this.cache.set(key, { value });
    return value;
  }

  /** Writes all the entries or none, and resolves once they are on disk. Writes that wait together share a commit. */
  write(entries: readonly Entry[]): Promise<void> {
    if (entries.length > MAX_BATCH) throw new RangeError(`${entries.length} entries cannot be written atomically`);
    if (!this.gathering || this.gathering.values.size + entries.length > MAX_BATCH) this.gathering = this.newBatch();
    for (const { key, value } of entries) this.gathering.values.set(key, value);
    return this.gathering.written;
  }

  async remove(keys: string[]): Promise<void> {
    try {
      await this.keyv.deleteMany(keys);
    } finally {
      for (const key of keys) this.cache.delete(key);
    }
  }

  /** Reads the whole database, so it is only for a migration. */
  async *scan(prefix: string): AsyncGenerator<Entry> {
    for await (const [key, value] of this.keyv.iterator()) if (key.startsWith(prefix)) yield { key, value };
  }

  async close(): Promise<void> {
    await this.lastWrite;
    await this.keyv.disconnect();
  }

  private async setAside(key: string, text: string): Promise<undefined> {
    await this.write([{ key: DAMAGED + key, value: text }]);
    if (this.cache.has(key)) return undefined;
    await this.remove([key]);
    this.onDamaged(key);
    return undefined;
  }

  private newBatch(): Batch {
    const values = new Map<string, unknown>();
    const written = this.lastWrite.then(() => new Promise(setImmediate)).then(() => this.commit(values));
    this.lastWrite = written.catch(() => {});
    return { values, written };
  }

  private async commit(values: Map<string, unknown>): Promise<void> {
    if (this.gathering?.values === values) this.gathering = null;
    try {
      await this.keyv.setMany(Array.from(values, ([key, value]) => ({ key, value })));
    } catch (error) {
      // A commit whose answer was lost may have happened all the same.
      for (const key of values.keys()) this.cache.delete(key);
      throw error;
    }
    for (const [key, value] of values) this.cache.set(key, { value });
  }
}
