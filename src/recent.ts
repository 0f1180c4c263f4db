import { LRUCache } from "lru-cache";

/** The values of the keys that were used last. Unlike a cache with a `max`, it takes memory only as it fills. */
export class Recent<Value extends NonNullable<unknown>> extends LRUCache<string, Value> {
  constructor(most = 20_000) {
    super({ maxSize: most, sizeCalculation: () => 1 });
  }
}
