/** The share of Discord's servers that one process holds. It alone writes their keys. */
export interface Shards {
  count: number;
  ids: readonly number[];
}

/** One process holds everything, over however many connections Discord asks for. */
export const ALL_SERVERS: Shards = { count: 1, ids: [0] };

export const everyShard = (count: number): Shards => ({ count, ids: Array.from({ length: count }, (_, id) => id) });

/** Discord's own rule. Direct messages go to shard 0. */
export const shardOf = (scope: string, count: number): number =>
  count > 1 && /^\d+$/.test(scope) ? Number((BigInt(scope) >> 22n) % BigInt(count)) : 0;
