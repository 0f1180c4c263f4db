// The baseline: a discord.js client that does no work. For each interaction it sends the next recorded requests, whose
// bodies and pictures are ready in memory, straight through the REST client and with no limiter in the way.
import { readFileSync } from "node:fs";
import {
  type APIMessage,
  Client,
  Events,
  GatewayIntentBits,
  type Interaction,
  type RequestMethod,
  type RouteLike,
  Routes,
} from "discord.js";
import type { Recorded } from "./recording.ts";

const { SCRIPT = "", PUBLIC_MESSAGES = "{}", DISCORD_TOKEN, DISCORD_API_URL } = process.env;
const script: Recorded[][] = JSON.parse(readFileSync(SCRIPT, "utf8"));
const publicMessages: Record<string, string> = JSON.parse(PUBLIC_MESSAGES);
const filler = Buffer.alloc(
  Math.max(0, ...script.map((group) => Math.max(0, ...group.flatMap(({ files }) => files.map(({ size }) => size))))),
  1,
);
const client = new Client({
  intents: [GatewayIntentBits.Guilds],
  rest: { api: DISCORD_API_URL, globalRequestsPerSecond: Infinity },
});
const posted: RouteLike[] = [];
/** By channel: the private answer to its last command, which the next command clears away. */
const earlierAnswers = new Map<string, RouteLike>();
let next = 0;

function routeOf(
  { method, route }: Recorded,
  { id, token, applicationId, channelId }: Interaction,
): RouteLike | undefined {
  if (route.endsWith("/callback")) return Routes.interactionCallback(id, token);
  if (route.startsWith("/webhooks")) {
    if (method === "DELETE") return earlierAnswers.get(channelId ?? "");
    return method === "POST" ? Routes.webhook(applicationId, token) : Routes.webhookMessage(applicationId, token);
  }
  if (method === "DELETE") return posted.pop();
  const channel = channelId ?? "";
  return method === "POST"
    ? Routes.channelMessages(channel)
    : Routes.channelMessage(channel, publicMessages[channel] ?? "");
}

client.on(Events.InteractionCreate, async (interaction) => {
  for (const request of script[next++ % script.length] ?? []) {
    const fullRoute = routeOf(request, interaction);
    if (!fullRoute) continue;
    const files = request.files.map(({ name, size }) => ({
      name,
      contentType: "image/png",
      data: filler.subarray(0, size),
    }));
    const { method, body, botToken: auth } = request;
    const sent = (await client.rest.request({
      fullRoute,
      method: method as RequestMethod,
      body,
      files,
      auth,
    })) as APIMessage;
    if (auth && method === "POST") posted.push(Routes.channelMessage(sent.channel_id, sent.id));
  }
  if (interaction.isCommand())
    earlierAnswers.set(interaction.channelId, Routes.webhookMessage(interaction.applicationId, interaction.token));
});
client.once(Events.ClientReady, () => console.log("The baseline is ready as a bare client."));
await client.login(DISCORD_TOKEN);
