import { COMMANDS } from "../../commands/index.ts";
import { type Bot, startBot } from "../../src/bot.ts";
import { createLog } from "../../src/log.ts";
import type { StandIn } from "../../src/stand-in/index.ts";
import { systemClock } from "../../src/time/clock.ts";
import { scratchFile } from "./processes.ts";

/** The bot within this process, for a benchmark that has to look inside it. */
export const startOwnBot = ({ token, apiUrl }: StandIn): Promise<Bot> =>
  startBot({
    token,
    apiUrl,
    database: scratchFile("sqlite"),
    commands: COMMANDS,
    clock: systemClock,
    log: createLog("warn"),
    onFatal: (error) => console.error(error),
  });
