import type { Client } from "discord.js";
import { Recent } from "../recent.ts";
import { type Clock, MINUTE, SECOND } from "../time/clock.ts";
import { RateLimit } from "../time/rate-limit.ts";

/** How long someone who was found in a server is taken to be there still. */
const TRUSTED_FOR = MINUTE;
/** Somebody is waiting for an answer meanwhile. */
const PATIENCE = SECOND;

/** Finds out who has left a server. Asking the gateway about particular people needs no privileged intent. */
export class Members {
  private readonly foundAt = new Recent<number>();
  private readonly questions: RateLimit;

  constructor(
    private readonly client: Client,
    private readonly clock: Clock,
  ) {
    // Half of what a shard may send.
    this.questions = new RateLimit(clock, [[60, MINUTE]]);
  }

  /** Those of up to 100 `users` who are known to have left. If Discord cannot say just now, that is nobody. */
  async absent(server: string, users: readonly string[]): Promise<string[]> {
    const guild = this.client.guilds.cache.get(server);
    const now = this.clock.elapsed();
    const unsure = users.filter((user) => now - (this.foundAt.get(`${server} ${user}`) ?? -Infinity) >= TRUSTED_FOR);
    if (!guild?.available || unsure.length === 0 || !this.questions.allows(String(guild.shardId))) return [];
    const found = await guild.members.fetch({ user: unsure, time: PATIENCE }).catch(() => null);
    for (const user of found?.keys() ?? []) this.foundAt.set(`${server} ${user}`, now);
    return found ? unsure.filter((user) => !found.has(user)) : [];
  }
}
