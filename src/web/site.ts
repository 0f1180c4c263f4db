import type { FastifyInstance, FastifyPluginAsync } from "fastify";
import type { Command } from "../discord/command.ts";
import type { Roost } from "../roost.ts";

/** Gives nothing until the bot has started, since the port opens first. */
export type RunningBot = () => Roost | undefined;

/** The web pages that belong to a command. */
export interface Site {
  /** Adds its routes, in a scope of their own. Anyone who can reach the port can call them. */
  serve(app: FastifyInstance, bot: RunningBot): Promise<void>;
  /** Registered in place of the command's own definition while the pages are served. */
  definition: Command["definition"];
}

export const pluginsOf = (commands: readonly Command[], bot: RunningBot): FastifyPluginAsync[] =>
  commands.flatMap(({ site }) => (site ? [(app: FastifyInstance) => site.serve(app, bot)] : []));
