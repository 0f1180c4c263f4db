import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import fastifyStatic from "@fastify/static";
import Fastify, { type FastifyInstance, type FastifyPluginAsync } from "fastify";
import { WebSocketServer } from "ws";
import { z } from "zod";
import { Impossible } from "../stand-in/index.ts";
import { SECURITY_HEADERS } from "../web/headers.ts";
import { pageTexts } from "../web/texts.ts";
import { perform, type Stage } from "./actions.ts";
import { isForLoopback, isFromOwnPage } from "./guard.ts";
import { requestSchema } from "./protocol.ts";

const MAX_BODY_BYTES = 128 * 1024;
const MAX_OPEN_PAGES = 64;

function serveEvents(app: FastifyInstance, { community, feed }: Stage): void {
  // Pages only listen here: what they do goes to /actions.
  const sockets = new WebSocketServer({ noServer: true, path: "/events", maxPayload: 1 });
  app.server.on("upgrade", (request, socket, head) => {
    const refuse = (status: string): void => {
      socket.on("error", () => socket.destroy());
      socket.end(`HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n`, () => socket.destroy());
    };
    if (!isForLoopback(request)) return refuse("403 Forbidden");
    // Another path may belong to a plugin that listens for upgrades too.
    if (!sockets.shouldHandle(request) && app.server.listenerCount("upgrade") > 1) return;
    if (!isFromOwnPage(request)) return refuse("403 Forbidden");
    if (sockets.clients.size >= MAX_OPEN_PAGES) return refuse("503 Service Unavailable");
    const asked = new URLSearchParams(request.url?.split("?")[1]).get("person");
    const person = community.person(asked) ?? community.guild.people[0];
    if (!person) return refuse("404 Not Found");
    sockets.handleUpgrade(request, socket, head, (page) => feed.watch(page, person));
  });
  app.addHook("preClose", async () => {
    for (const page of sockets.clients) page.terminate();
  });
}

async function chatPage(app: FastifyInstance, stage: Stage): Promise<void> {
  app.addHook("onRequest", async (request, reply) => {
    reply.headers(SECURITY_HEADERS);
    if (!isFromOwnPage(request.raw)) return reply.code(403).send({ message: "Only the playground's page may use it." });
  });

  const page = dirname(createRequire(import.meta.url).resolve("#built/playground/page/index.html"));
  app.register(fastifyStatic, { root: page });
  app.register(fastifyStatic, { root: join(page, "../../assets"), prefix: "/assets/", decorateReply: false });
  app.register(pageTexts, { bundles: { playground: ["playground"] } });

  app.get("/media/*", async (request, reply) => {
    const file = stage.discord.file(new URL(stage.discord.apiUrl).origin + request.url.slice("/media".length));
    if (!file) return reply.callNotFound();
    return reply
      .type(file.contentType)
      .headers({ "cache-control": "private, max-age=3600", "content-disposition": "attachment" })
      .send(file.bytes);
  });

  app.post("/actions", async (request, reply) => {
    const parsed = requestSchema.safeParse(request.body);
    if (!parsed.success) return reply.code(400).send({ message: z.prettifyError(parsed.error) });
    const person = stage.community.person(parsed.data.person);
    if (!person) return reply.code(400).send({ message: "There is no such person." });
    try {
      return await perform(stage, person, parsed.data.action);
    } catch (error) {
      if (error instanceof Impossible) return reply.code(400).send({ message: error.message });
      throw error;
    }
  });
}

export function createWebServer(stage: Stage, plugins: FastifyPluginAsync[]): FastifyInstance {
  const app = Fastify({ bodyLimit: MAX_BODY_BYTES, forceCloseConnections: true });
  app.addHook("onRequest", async (request, reply) => {
    if (!isForLoopback(request.raw)) return reply.code(403).send({ message: "Use localhost or 127.0.0.1." });
  });
  serveEvents(app, stage);
  app.register(chatPage, stage);
  for (const plugin of plugins) app.register(plugin);
  return app;
}
