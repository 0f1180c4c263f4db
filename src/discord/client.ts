import { once } from "node:events";
import {
  type APIApplication,
  Client,
  DiscordAPIError,
  Events,
  GatewayIntentBits,
  Options,
  type RESTOptions,
  Routes,
} from "discord.js";
import { messageOf, SetupError } from "../setup-error.ts";

export const BAD_TOKEN =
  "Discord refused DISCORD_TOKEN: copy a new one from Developer Portal > your application > Bot > Reset Token.";

export const restOptions = (apiUrl: string | undefined): Partial<RESTOptions> => (apiUrl ? { api: apiUrl } : {});

export function createClient(token: string, apiUrl: string | undefined): Client {
  const client = new Client({
    intents: [GatewayIntentBits.Guilds],
    rest: restOptions(apiUrl),
    // Every interaction brings its own message and member, so caching them would only grow.
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      UserManager: 0,
      GuildMemberManager: { maxSize: 0, keepOverLimit: (member) => member.id === member.client.user.id },
    }),
  });
  client.rest.setToken(token);
  return client;
}

/** Runs a step of start-up that talks to Discord, and turns its failure into advice. */
export async function reachingDiscord<T>(client: Client, step: () => Promise<T>): Promise<T> {
  try {
    return await step();
  } catch (error) {
    if (error instanceof SetupError) throw error;
    const refused = error instanceof DiscordAPIError && error.status === 401;
    if (refused || (error as { code?: unknown }).code === "TokenInvalid") throw new SetupError(BAD_TOKEN);
    const { host } = new URL(client.rest.options.api);
    throw new SetupError(
      `Cannot start on Discord at ${host} (${messageOf(error)}): check the network, and DISCORD_API_URL if it is set.`,
    );
  }
}

export async function applicationId(client: Client): Promise<string> {
  const application = (await client.rest.get(Routes.currentApplication())) as APIApplication;
  if (application.interactions_endpoint_url) {
    throw new SetupError(
      "Discord sends this application's commands to a web address: clear Interactions Endpoint URL in the Developer Portal.",
    );
  }
  return application.id;
}

export async function logIn(client: Client, token: string): Promise<void> {
  await Promise.all([once(client, Events.ClientReady), client.login(token)]);
}
