import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { SimpleShardingStrategy, type WebSocketManager, WebSocketShardEvents } from "@discordjs/ws";
import {
  type APIApplication,
  ApplicationIntegrationType,
  Client,
  DiscordAPIError,
  Events,
  GatewayIntentBits,
  Options,
  Partials,
  REST,
  type RESTGetAPIGatewayBotResult,
  type RESTOptions,
  Routes,
} from "discord.js";
import { Agent } from "undici";
import { messageOf, SetupError } from "../setup-error.ts";
import { everyShard, type Shards } from "../shards.ts";
import { MINUTE, SECOND } from "../time/clock.ts";

export const BAD_TOKEN =
  "Discord refused DISCORD_TOKEN: copy a new one from Developer Portal > your application > Bot > Reset Token.";

/** The default of 4 s would make most clicks on a quiet bot pay for a new TLS handshake. */
const agent = new Agent({ keepAliveTimeout: 5 * MINUTE, keepAliveMaxTimeout: 5 * MINUTE });

export const restOptions = (apiUrl: string | undefined): Partial<RESTOptions> => ({
  agent,
  ...(apiUrl && { api: apiUrl }),
});

const REQUESTS_A_SECOND = 50;

export const createRest = (apiUrl: string | undefined): REST => new REST(restOptions(apiUrl));

/**
 * discord.js tries a lost gateway again twice a second, for ever. Each try begins by asking for its session, so that is
 * where it can be made to wait: not at all the first time, then twice as long each time, up to a minute.
 */
function withBackOff(manager: WebSocketManager, client: () => Client): SimpleShardingStrategy {
  const failures = new Map<number, number>();
  const closed = new Set<number>();
  manager.on(WebSocketShardEvents.Closed, ({ shardId }) => void closed.add(shardId));
  manager.on(WebSocketShardEvents.Ready, ({ shardId }) => void failures.delete(shardId));
  manager.on(WebSocketShardEvents.Resumed, ({ shardId }) => void failures.delete(shardId));
  const { retrieveSessionInfo } = manager.options;
  const later = async (shard: number): Promise<Awaited<ReturnType<typeof retrieveSessionInfo>>> => {
    const count = failures.get(shard) ?? 0;
    failures.set(shard, count + 1);
    await sleep(Math.min(MINUTE, (2 ** count - 1) * SECOND), null, { ref: false });
    // A client that was stopped meanwhile has forgotten its token, and must not connect again.
    return client().token ? retrieveSessionInfo(shard) : new Promise(() => {});
  };
  manager.options.retrieveSessionInfo = (shard) => (closed.delete(shard) ? later(shard) : retrieveSessionInfo(shard));
  return new SimpleShardingStrategy(manager);
}

export function createClient(token: string, apiUrl: string | undefined, shards: Shards): Client {
  // Discord's allowance is for the whole bot, so each process takes its share.
  const share = shards.ids.length / shards.count;
  const client: Client = new Client({
    intents: [GatewayIntentBits.Guilds],
    // Without it, an interaction in a thread that is not cached has no channel.
    partials: [Partials.Channel],
    ws: { buildStrategy: (manager) => withBackOff(manager, () => client) },
    shards: [...shards.ids],
    shardCount: shards.count,
    rest: { ...restOptions(apiUrl), globalRequestsPerSecond: Math.max(1, Math.floor(REQUESTS_A_SECOND * share)) },
    // Every interaction brings its own message and member, so caching them would only grow.
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      UserManager: 0,
      GuildEmojiManager: 0,
      GuildStickerManager: 0,
      GuildScheduledEventManager: 0,
      GuildMemberManager: 0,
    }),
  });
  client.rest.setToken(token);
  return client;
}

/** Runs a step of start-up that talks to Discord, and turns its failure into advice. */
export async function reachingDiscord<T>(rest: REST, step: () => Promise<T>): Promise<T> {
  try {
    return await step();
  } catch (error) {
    if (error instanceof SetupError) throw error;
    const refused = error instanceof DiscordAPIError && error.status === 401;
    if (refused || (error as { code?: unknown }).code === "TokenInvalid") throw new SetupError(BAD_TOKEN);
    const { host } = new URL(rest.options.api);
    throw new SetupError(
      `Cannot start on Discord at ${host} (${messageOf(error)}): check the network, and DISCORD_API_URL if it is set.`,
    );
  }
}

export interface Application {
  id: string;
  /** Whether a person may add it to their own account. */
  userInstalls: boolean;
}

export async function applicationOf(rest: REST): Promise<Application> {
  const application = (await rest.get(Routes.currentApplication())) as APIApplication;
  if (application.interactions_endpoint_url) {
    throw new SetupError(
      "Discord sends this application's commands to a web address: clear Interactions Endpoint URL in the Developer Portal.",
    );
  }
  return {
    id: application.id,
    userInstalls: ApplicationIntegrationType.UserInstall in (application.integration_types_config ?? {}),
  };
}

export async function recommendedShards(rest: REST): Promise<Shards> {
  return everyShard(((await rest.get(Routes.gatewayBot())) as RESTGetAPIGatewayBotResult).shards);
}

export async function logIn(client: Client, token: string): Promise<void> {
  await Promise.all([once(client, Events.ClientReady), client.login(token)]);
}
