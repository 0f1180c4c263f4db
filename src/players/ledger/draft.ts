import type { Entry, Store } from "../../store/store.ts";

/** Counting a game of five changes about 200 keys at worst, which leaves this many splits within one atomic write. */
const SPLITS_PER_WRITE = 20;

export const scoped = (scope: string, key: string): string => `${scope}:${key}`;

/** Changes to one server's records, which it reads back as if made, and then stores all together. */
export class Draft {
  private readonly changes = new Map<string, unknown>();

  constructor(
    private readonly store: Pick<Store, "get" | "write" | "remove">,
    readonly scope: string,
    /** How many more nodes of ladders may be split. The rest stay too full until a later change. */
    public splitsLeft: number = SPLITS_PER_WRITE,
  ) {}

  async get<T>(key: string): Promise<T | undefined> {
    const value = this.changes.has(key) ? this.changes.get(key) : await this.store.get(scoped(this.scope, key));
    return (value ?? undefined) as T | undefined;
  }

  set(key: string, value: unknown): void {
    this.changes.set(key, value);
  }

  remove(key: string): void {
    this.changes.set(key, null);
  }

  commit(): Promise<void> {
    return this.commitWith((entries) => this.store.write(entries));
  }

  /** `write` stores the entries, along with any of its own. It cannot delete, so keys are emptied and deleted after. */
  async commitWith<T>(write: (entries: Entry[]) => Promise<T>): Promise<T> {
    const entries = Array.from(this.changes, ([key, value]) => ({ key: scoped(this.scope, key), value }));
    this.changes.clear();
    const written = await write(entries);
    const emptied = entries.filter(({ value }) => value === null).map(({ key }) => key);
    if (emptied.length > 0) await this.store.remove(emptied);
    return written;
  }
}
