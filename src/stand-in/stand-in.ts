import { GatewayCloseCodes } from "discord.js";
import type { StandIn, StandInOptions } from "./api.ts";
import { findFile } from "./rest/files.ts";
import { listen } from "./rest/server.ts";
import { Traffic } from "./rest/traffic.ts";
import { Guild } from "./world/guild.ts";
import { World } from "./world/world.ts";

export async function start(options: StandInOptions = {}): Promise<StandIn> {
  const world = new World(options);
  const traffic = new Traffic(world.options.keepRequests);
  const server = await listen(world, traffic);

  return {
    apiUrl: `http://${world.host}/api`,
    token: world.options.token,
    bot: world.bot,
    requests: traffic.requests,
    refusals: traffic.refusals,
    get commands() {
      return world.application.commands;
    },
    get emojis() {
      return [...world.application.emojis.values()];
    },
    get guilds() {
      return [...world.guilds.values()];
    },
    get people() {
      return [...world.people.values()];
    },
    get connected() {
      return world.gateway.connected;
    },

    addGuild({ name, locale = "en-US", id = world.nextId() }) {
      const guild = new Guild(world, id, name, locale);
      guild.addBot();
      return guild;
    },
    person: (id) => world.people.get(id),
    channel: (id) => world.channels.get(id),
    message: ({ id }) => world.messages.get(id)?.json,
    files: ({ id }) => world.messages.get(id)?.files ?? [],
    file: (url) => findFile(world, url),
    notified: ({ id }) => world.messages.get(id)?.notified ?? [],
    onChange(listener) {
      world.events.on("change", listener);
      return () => world.events.off("change", listener);
    },
    onRequest(listener) {
      traffic.events.on("request", listener);
      return () => traffic.events.off("request", listener);
    },
    idle: (quietMs = 25) => traffic.idle(quietMs),
    clearRequests: () => traffic.clear(),

    deleteMessage: ({ id }) => world.messages.get(id)?.delete(),
    dropGateway: (code = GatewayCloseCodes.UnknownError) => world.gateway.drop(code),
    cutShard: (shard) => world.gateway.cut(shard),
    inject: (fault) => traffic.inject(fault),
    async close() {
      world.interactions.close();
      world.gateway.sessions.clear();
      await server.close();
    },
  };
}
