import { createRequire } from "node:module";
import { dirname } from "node:path";
import fastifyStatic from "@fastify/static";
import type { FastifyError, FastifyInstance, FastifyReply } from "fastify";
import { z } from "zod";
import type { Roost } from "../../../roost.ts";
import { SECURITY_HEADERS } from "../../../web/headers.ts";
import type { RunningBot } from "../../../web/site.ts";
import { pageTexts } from "../../../web/texts.ts";
import { LONGEST_BATCH, MOST_INPUTS } from "../rules/batch.ts";
import { TEXTS } from "../screens/phrases.ts";
import { INPUTS } from "../types.ts";
import { playAgain, savedOf, upload } from "./games.ts";
import { type Admitted, ARCADE_PATH, admit, passFor } from "./link.ts";
import type { Restarted } from "./protocol.ts";

const MAX_BODY_BYTES = 64 * 1024;
const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 3 3"><path fill="#b088ff" d="M0 .5h3v1H2v1H1v-1H0z"/></svg>`;

const time = z.int().min(0).max(1e11);
const uploadSchema = z
  .strictObject({
    from: time,
    until: time,
    inputs: z.array(z.tuple([time, z.enum(INPUTS)])).max(MOST_INPUTS),
    resting: z.boolean(),
  })
  .refine(({ from, until }) => until - from <= LONGEST_BATCH, `An upload holds at most ${LONGEST_BATCH} ms of play.`);

type Handler = (roost: Roost, admitted: Admitted, body: unknown, reply: FastifyReply) => Promise<unknown>;

const refuse = (reply: FastifyReply, status: number, message: string): FastifyReply =>
  reply.code(status).send({ message });

const HANDLERS: Record<string, Handler> = {
  open: async (_roost, { table }) => savedOf(table),
  async play(roost, { table }, body, reply) {
    const { data, error } = uploadSchema.safeParse(body);
    if (error) return refuse(reply, 400, z.prettifyError({ issues: error.issues.slice(0, 3) }));
    const result = await upload(roost, table, data);
    return typeof result === "string"
      ? refuse(reply, result === "aheadOfTime" ? 429 : 400, TEXTS.in("en")(`refusal-${result}`))
      : result;
  },
  async again(roost, { table, expiresAt }, _body, reply) {
    const next = await playAgain(roost, table);
    if (!next) return refuse(reply, 409, "This is not your latest game, or it is not over.");
    return { ...savedOf(next), pass: passFor(next, expiresAt) } satisfies Restarted;
  },
};

/** A pass travels in a header, never a cookie, so another website cannot make a browser use one. */
export async function serveArcade(app: FastifyInstance, bot: RunningBot): Promise<void> {
  app.addHook("onRequest", async (_request, reply) => {
    reply.headers({ ...SECURITY_HEADERS, "referrer-policy": "no-referrer", "x-robots-tag": "noindex" });
  });
  app.setErrorHandler((err: FastifyError, _request, reply) => {
    if (err.statusCode && err.statusCode < 500) return refuse(reply, err.statusCode, err.message);
    bot()?.log.error({ err }, "An arcade request failed");
    return refuse(reply, 500, "Nothing was saved. Try again.");
  });
  const root = dirname(createRequire(import.meta.url).resolve("#built/games/ntris/page/index.html"));
  app.register(fastifyStatic, { root, prefix: `${ARCADE_PATH}/`, decorateReply: false });
  app.register(pageTexts, { catalogue: "arcade", prefix: ARCADE_PATH });
  app.get(`${ARCADE_PATH}/icon.svg`, (_request, reply) => reply.type("image/svg+xml").send(ICON));
  for (const [name, handle] of Object.entries(HANDLERS)) {
    app.post(`${ARCADE_PATH}/${name}`, { bodyLimit: MAX_BODY_BYTES }, async (request, reply) => {
      const roost = bot();
      if (!roost || roost.background.closed) return refuse(reply, 503, "The bot is restarting. Try again.");
      const admitted = await admit(roost, request.headers.authorization?.replace(/^Bearer /, "") ?? "");
      if (!admitted) return refuse(reply, 401, "This link has expired, or is not a link to a game.");
      const answer = handle(roost, admitted, request.body, reply);
      // So that a shutdown waits for it. The error handler reports a failure.
      roost.background.run("An arcade request", Promise.allSettled([answer]));
      return answer;
    });
  }
}
