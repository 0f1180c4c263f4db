import { type Client, Events, GatewayCloseCodes } from "discord.js";
import { applicationId, BAD_TOKEN, createClient, logIn, reachingDiscord, restOptions } from "./discord/client.ts";
import type { Command } from "./discord/command.ts";
import { Installation } from "./discord/installation.ts";
import { Messages } from "./discord/messages.ts";
import { Router } from "./discord/router.ts";
import type { Log } from "./log.ts";
import { Ledger } from "./players/ledger/ledger.ts";
import type { Roost, Services } from "./roost.ts";
import { SetupError } from "./setup-error.ts";
import { Store } from "./store/store.ts";
import { Alarms } from "./tables/clocks/alarms.ts";
import { Timekeeper } from "./tables/clocks/timekeeper.ts";
import { Uptime } from "./tables/clocks/uptime.ts";
import { Computers } from "./tables/computers.ts";
import { Delivery } from "./tables/delivery/delivery.ts";
import type { GameCommand } from "./tables/handlers/game-command.ts";
import { Tables } from "./tables/tables.ts";
import { Tabletops } from "./tables/tabletop.ts";
import type { Clock } from "./time/clock.ts";
import { Background } from "./work/background.ts";
import { Workers } from "./work/workers.ts";

export interface BotOptions {
  token: string;
  apiUrl: string | undefined;
  databasePath: string;
  publicUrl?: string;
  commands: readonly (Command | GameCommand)[];
  clock: Clock;
  log: Log;
  /** Discord has closed the connection for good. */
  onFatal(error: SetupError): void;
}

export interface Bot {
  roost: Roost;
  name: string;
  /** Finishes the work in hand first. */
  stop(): Promise<void>;
}

async function assemble(services: Services, tabletops: Tabletops): Promise<{ roost: Roost; timekeeper: Timekeeper }> {
  const alarms = await Alarms.load(services.store, services.uptime);
  const roost: Roost = {
    ...services,
    tabletops,
    tables: new Tables(services.store, alarms),
    ledger: new Ledger(services.store),
    delivery: new Delivery(() => roost),
    computers: new Computers(services, tabletops),
  };
  const timekeeper = new Timekeeper(roost, alarms);
  roost.tables.onChange = (table) => timekeeper.watch(table);
  return { roost, timekeeper };
}

function followConnection(client: Client, { uptime, log }: Services, onFatal: BotOptions["onFatal"]): void {
  client.on(Events.ShardReconnecting, () => uptime.stop());
  client.on(Events.ShardResume, () => uptime.resume());
  client.on(Events.ShardReady, () => uptime.resume());
  client.on(Events.Error, (err) => log.error({ err }, "The Discord client failed"));
  client.on(Events.ShardError, (err) => log.warn({ err }, "The connection to Discord failed"));
  client.on(Events.ShardDisconnect, ({ code }) => {
    const closed = `Discord closed the connection for good (${GatewayCloseCodes[code] ?? code}): upgrade Roost and restart it.`;
    onFatal(new SetupError(code === GatewayCloseCodes.AuthenticationFailed ? BAD_TOKEN : closed));
  });
}

export async function startBot({
  token,
  apiUrl,
  databasePath,
  publicUrl,
  commands,
  clock,
  log,
  onFatal,
}: BotOptions): Promise<Bot> {
  const store = await Store.open(databasePath);
  const client = createClient(token, apiUrl);
  const tabletops = new Tabletops(commands.flatMap((command) => ("tabletop" in command ? [command.tabletop] : [])));
  try {
    const app = await reachingDiscord(client, async () => {
      const installation = new Installation(await applicationId(client), client.rest, log);
      await installation.registerCommands(
        commands.map(({ definition, site }) => (publicUrl && site ? site.definition : definition)),
      );
      await installation.uploadEmojis(tabletops.all.flatMap(({ emojis }) => emojis));
      return installation;
    });
    const messages = new Messages(client.rest, app.id, restOptions(apiUrl));
    const uptime = await Uptime.load(store, clock);
    const background = new Background(log);
    const workers = new Workers();
    const { roost, timekeeper } = await assemble(
      { app, messages, store, clock, uptime, workers, background, log, publicUrl },
      tabletops,
    );
    const router = new Router(commands, roost);
    client.on(Events.InteractionCreate, (interaction) => background.run("An answer", router.handle(interaction)));
    await reachingDiscord(client, () => logIn(client, token));
    followConnection(client, roost, onFatal);
    uptime.resume();
    timekeeper.start();
    return {
      roost,
      name: client.user?.username ?? app.id,
      async stop() {
        client.removeAllListeners(Events.InteractionCreate).removeAllListeners(Events.ShardDisconnect);
        timekeeper.stop();
        await background.close();
        await uptime.save();
        messages.close();
        await Promise.all([client.destroy(), workers.close(), store.close()]);
      },
    };
  } catch (error) {
    await Promise.all([client.destroy(), store.close()]);
    throw error;
  }
}
