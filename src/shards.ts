/** The share of Discord's servers that one process holds. It alone writes their records. */
export interface Shards {
  count: number;
  ids: readonly number[];
}

export const everyShard = (count: number): Shards => ({ count, ids: Array.from({ length: count }, (_, id) => id) });

/** One process holds everything, over however many connections Discord asks for. */
export const ALL_SERVERS: Shards = everyShard(1);

/** Discord's own rule: a scope's shard is what remains of this after division. Direct messages go to shard 0. */
export const shardKey = (scope: string): number => (/^\d{1,20}$/.test(scope) ? Number(BigInt(scope) >> 22n) : 0);

export const shardOf = (scope: string, count: number): number => (count > 1 ? shardKey(scope) % count : 0);
