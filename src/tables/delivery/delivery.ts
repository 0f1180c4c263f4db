import { LRUCache } from "lru-cache";
import type { Roost } from "../../roost.ts";
import { MINUTE } from "../../time/clock.ts";
import { keys } from "../keys.ts";
import type { Table } from "../model/table.ts";
import { Posts } from "./posts.ts";

const MAX_TABLES = 20_000;
/** Longer than any interaction token lives. */
const KEPT_FOR = 20 * MINUTE;

/** Keeps Discord showing each table's newest state. It holds only what can be lost without harm. */
export class Delivery {
  private readonly posts = new LRUCache<string, Posts>({ max: MAX_TABLES, ttl: KEPT_FOR, updateAgeOnGet: true });

  constructor(private readonly roost: () => Roost) {}

  of(table: Table): Posts {
    const key = keys.table(table);
    let posts = this.posts.get(key);
    if (!posts) {
      posts = new Posts(this.roost(), table);
      this.posts.set(key, posts);
    }
    return posts;
  }

  /** It never fails, and nothing waits for it. */
  publish(table: Table): void {
    this.of(table).refresh();
  }

  dropUnused(): void {
    this.posts.purgeStale();
  }
}
