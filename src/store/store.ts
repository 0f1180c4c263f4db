import Keyv from "keyv";
import { LRUCache } from "lru-cache";
import { SetupError } from "../setup-error.ts";
import { openSqlite } from "./sqlite.ts";

export interface Entry {
  key: string;
  value: unknown;
}

/** Raise it, with a migration, whenever an older release could misread what is stored. */
const FORMAT = 1;
/** The most that Keyv writes in one atomic statement. */
const MAX_BATCH = 249;
const CACHED_KEYS = 4000;

interface Batch {
  values: Map<string, unknown>;
  written: Promise<void>;
}

/**
 * Durable keys and values. Every key has one writing process, so recent values are cached: never change a value that
 * was read or written, write a new one.
 */
export class Store {
  private readonly cache = new LRUCache<string, { value: unknown }>({ max: CACHED_KEYS });
  private gathering: Batch | null = null;
  private lastWrite: Promise<unknown> = Promise.resolve();

  private constructor(private readonly keyv: Keyv) {}

  static async open(path: string): Promise<Store> {
    // Keyv gets no error listener: with one, a failed read would look like a missing key.
    const store = new Store(
      new Keyv({
        store: await openSqlite(path),
        serialization: { stringify: JSON.stringify, parse: JSON.parse },
        checkExpired: false,
      }),
    );
    const format = await store.get<number>("format");
    if (format === undefined) await store.write([{ key: "format", value: FORMAT }]);
    else if (format > FORMAT) {
      await store.close();
      throw new SetupError(`${path} was written by a newer Roost: upgrade Roost, or use another database.`);
    }
    return store;
  }

  async get<T>(key: string): Promise<T | undefined> {
    const cached = this.cache.get(key);
    if (cached) return cached.value as T | undefined;
    const value = await this.keyv.get<T>(key);
    // A write that finished meanwhile is newer than what was read.
    if (!this.cache.has(key)) this.cache.set(key, { value });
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
    await this.keyv.deleteMany(keys);
    for (const key of keys) this.cache.delete(key);
  }

  async close(): Promise<void> {
    await this.lastWrite;
    await this.keyv.disconnect();
  }

  private newBatch(): Batch {
    const values = new Map<string, unknown>();
    const written = this.lastWrite.then(() => new Promise(setImmediate)).then(() => this.commit(values));
    this.lastWrite = written.catch(() => {});
    return { values, written };
  }

  private async commit(values: Map<string, unknown>): Promise<void> {
    if (this.gathering?.values === values) this.gathering = null;
    await this.keyv.setMany(Array.from(values, ([key, value]) => ({ key, value })));
    for (const [key, value] of values) this.cache.set(key, { value });
  }
}
