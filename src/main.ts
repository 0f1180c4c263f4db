#!/usr/bin/env node
import { COMMANDS } from "../commands/index.ts";
import { type Bot, type BotOptions, startBot } from "./bot.ts";
import { inviteLink } from "./discord/permissions.ts";
import { createLog } from "./log.ts";
import { readSettings, type Settings } from "./settings.ts";
import { SetupError } from "./setup-error.ts";
import { systemClock } from "./time/clock.ts";
import { pluginsOf } from "./web/site.ts";

const PLAYGROUND_FOLDER = "data";

type Stop = () => Promise<void>;

function fail(error: unknown): never {
  console.error(error instanceof SetupError ? error.message : error);
  process.exit(1);
}

let running: Bot | undefined;
const plugins = pluginsOf(COMMANDS, () => running?.roost);

type Target = Pick<BotOptions, "token" | "apiUrl" | "databasePath" | "publicUrl">;

async function connect({ logLevel }: Settings, target: Target): Promise<Bot> {
  running = await startBot({
    ...target,
    commands: COMMANDS,
    clock: systemClock,
    log: createLog(logLevel),
    onFatal: fail,
  });
  return running;
}

const listening = <T>(starting: Promise<T>, { port }: Settings): Promise<T> =>
  starting.catch((error) => {
    if (error?.syscall !== "listen") throw error;
    const cure = error.code === "EADDRNOTAVAIL" ? "LISTEN_ADDRESS to an address of this machine" : "PORT to a free one";
    throw new SetupError(`Cannot listen on port ${port} (${error.code}): set ${cure}.`);
  });

async function runOnDiscord(settings: Settings, token: string): Promise<Stop> {
  const { apiUrl, databasePath, publicUrl, listenAddress, port } = settings;
  const web = publicUrl
    ? await listening((await import("./web/server.ts")).startWebServer(listenAddress, port, plugins), settings)
    : null;
  const bot = await connect(settings, { token, apiUrl, databasePath, publicUrl });
  if (web) console.log(`Serving ${publicUrl} from ${web.url}`);
  console.log(`Roost is ready as ${bot.name}. Invite it to a server: ${inviteLink(bot.roost.app.id)}`);
  return async () => {
    await bot.stop();
    await web?.close();
  };
}

async function runInPlayground(settings: Settings): Promise<Stop> {
  // Loaded only here, so that a bot on Discord carries none of it.
  const { startPlayground } = await import("./playground/playground.ts");
  const playground = await listening(
    startPlayground({ port: settings.port, dataFolder: PLAYGROUND_FOLDER, plugins }),
    settings,
  );
  const { token, apiUrl, url: publicUrl } = playground;
  const bot = await connect(settings, {
    token,
    apiUrl,
    publicUrl,
    databasePath: `${PLAYGROUND_FOLDER}/playground.sqlite`,
  });
  console.log("No DISCORD_TOKEN is set, so Roost is running in its playground, on this machine only.");
  console.log(`Play at ${playground.url}`);
  return async () => {
    await bot.stop();
    await playground.close();
  };
}

try {
  const settings = readSettings(process.env, ".env");
  const stop = await (settings.token ? runOnDiscord(settings, settings.token) : runInPlayground(settings));
  let stopping = false;
  const shutDown = (): void => {
    // npm passes on a signal that the terminal has already sent, so it may come twice.
    if (stopping) return;
    stopping = true;
    stop().then(() => process.exit(0), fail);
    setTimeout(() => fail(new SetupError("Stopped without waiting any longer for Discord.")), 10_000);
  };
  process.on("SIGINT", shutDown).on("SIGTERM", shutDown);
} catch (error) {
  fail(error);
}
