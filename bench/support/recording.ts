import type { LoggedRequest, StandIn } from "../../src/stand-in/index.ts";

export type Recorded = Pick<LoggedRequest, "method" | "route" | "botToken" | "body" | "files">;

/** The requests that a bot sends while `work` runs, in groups that each begin with the answer to an interaction. */
export async function record(discord: StandIn, work: () => Promise<unknown>, quietMs?: number): Promise<Recorded[][]> {
  const groups: Recorded[][] = [];
  await discord.idle(quietMs);
  const stop = discord.onRequest(({ method, route, botToken, body, files }) => {
    if (route.endsWith("/callback")) groups.push([]);
    // Sent again with its nonce, a post would make no message.
    const repeatable = body ? { ...body, nonce: undefined, enforce_nonce: undefined } : undefined;
    groups.at(-1)?.push({ method, route, botToken, body: repeatable, files });
  });
  await work();
  await discord.idle(quietMs);
  stop();
  return groups;
}
