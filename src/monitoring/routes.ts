import type { FastifyPluginAsync } from "fastify";
import type { Metrics } from "./metrics.ts";

/** Gives nothing until the bot has started, since the port opens first. */
type RunningBot = () => { uptime: { outages: string[] }; metrics: Metrics } | undefined;

/** 200 while players can play, else 503 with what is down. */
export const healthRoute =
  (bot: RunningBot): FastifyPluginAsync =>
  async (app) => {
    app.get("/health", (_, reply) => {
      const down = bot()?.uptime.outages ?? ["start-up"];
      return reply.code(down.length > 0 ? 503 : 200).send({ status: down.length > 0 ? "down" : "ok", down });
    });
  };

export const metricsRoute =
  (bot: RunningBot): FastifyPluginAsync =>
  async (app) => {
    app.get("/metrics", async (_, reply) => {
      const registry = bot()?.metrics.registry;
      return registry ? reply.type(registry.contentType).send(await registry.metrics()) : reply.code(503).send();
    });
  };
