import { once } from "node:events";
import {
  type APIApplication,
  Client,
  DiscordAPIError,
  Events,
  GatewayIntentBits,
  Options,
  REST,
  type RESTGetAPIGatewayBotResult,
  type RESTOptions,
  Routes,
} from "discord.js";
import { messageOf, SetupError } from "../setup-error.ts";
import { everyShard, type Shards } from "../shards.ts";

export const BAD_TOKEN =
  "Discord refused DISCORD_TOKEN: copy a new one from Developer Portal > your application > Bot > Reset Token.";

export const restOptions = (apiUrl: string | undefined): Partial<RESTOptions> => (apiUrl ? { api: apiUrl } : {});

const REQUESTS_A_SECOND = 50;

export const createRest = (apiUrl: string | undefined): REST => new REST(restOptions(apiUrl));

export function createClient(token: string, apiUrl: string | undefined, shards: Shards): Client {
  // Discord's allowance is for the whole bot, so each process takes its share.
  const share = shards.ids.length / shards.count;
  const client = new Client({
    intents: [GatewayIntentBits.Guilds],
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

export async function applicationId(rest: REST): Promise<string> {
  const application = (await rest.get(Routes.currentApplication())) as APIApplication;
  if (application.interactions_endpoint_url) {
    throw new SetupError(
      "Discord sends this application's commands to a web address: clear Interactions Endpoint URL in the Developer Portal.",
    );
  }
  return application.id;
}

export async function recommendedShards(rest: REST): Promise<Shards> {
  return everyShard(((await rest.get(Routes.gatewayBot())) as RESTGetAPIGatewayBotResult).shards);
}

export async function logIn(client: Client, token: string): Promise<void> {
  await Promise.all([once(client, Events.ClientReady), client.login(token)]);
}
