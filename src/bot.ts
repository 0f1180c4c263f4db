import { type Client, Events, GatewayCloseCodes, RESTEvents } from "discord.js";
import { applicationId, BAD_TOKEN, createClient, logIn, reachingDiscord, restOptions } from "./discord/client.ts";
import type { Command } from "./discord/command.ts";
import { definitionsOf, Installation } from "./discord/installation.ts";
import { Messages } from "./discord/messages.ts";
import { Router } from "./discord/router.ts";
import type { Log } from "./log.ts";
import { Metrics } from "./monitoring/metrics.ts";
import { Ledger } from "./players/ledger/ledger.ts";
import type { Roost, Services } from "./roost.ts";
import { SetupError } from "./setup-error.ts";
import { ALL_SERVERS, type Shards } from "./shards.ts";
import { DAMAGED, Store } from "./store/store.ts";
import type { Alarms } from "./tables/clocks/alarms.ts";
import { loadClocks } from "./tables/clocks/resharding.ts";
import { Timekeeper } from "./tables/clocks/timekeeper.ts";
import { Computers } from "./tables/computers.ts";
import { Delivery } from "./tables/delivery/delivery.ts";
import { type GameCommand, tabletopsOf } from "./tables/handlers/game-command.ts";
import { isSound } from "./tables/soundness.ts";
import { Tables } from "./tables/tables.ts";
import type { Tabletops } from "./tables/tabletop.ts";
import type { Clock } from "./time/clock.ts";
import { Background } from "./work/background.ts";
import { Workers } from "./work/workers.ts";

export interface BotOptions {
  token: string;
  apiUrl: string | undefined;
  /** A PostgreSQL address, or the path of a SQLite file. */
  database: string;
  /** Without them, this one process holds every server. */
  shards?: Shards;
  publicUrl?: string;
  commands: readonly (Command | GameCommand)[];
  clock: Clock;
  log: Log;
  /** Discord has closed the connection for good, or another process has taken the database. */
  onFatal(error: SetupError): void;
}

export interface Bot {
  roost: Roost;
  name: string;
  /** Finishes the work in hand first. */
  stop(): Promise<void>;
}

function assemble(services: Services, alarms: Alarms, tabletops: Tabletops): { roost: Roost; timekeeper: Timekeeper } {
  const roost: Roost = {
    ...services,
    tabletops,
    tables: new Tables(services.store, alarms, (table) => isSound(table, tabletops)),
    ledger: new Ledger(services.store),
    delivery: new Delivery(() => roost),
    computers: new Computers(services, tabletops),
  };
  const timekeeper = new Timekeeper(roost, alarms);
  roost.tables.onChange = (table) => timekeeper.watch(table);
  roost.tables.onDoubt = (ref) => timekeeper.recheck(ref);
  return { roost, timekeeper };
}

function followConnection(client: Client, { uptime, log, metrics }: Services, onFatal: BotOptions["onFatal"]): void {
  client.on(Events.ShardReconnecting, (shard) => uptime.stop(`shard ${shard}`));
  client.on(Events.ShardResume, (shard) => uptime.resume(`shard ${shard}`));
  client.on(Events.ShardReady, (shard) => uptime.resume(`shard ${shard}`));
  client.on(Events.Error, (err) => log.error({ err }, "The Discord client failed"));
  client.on(Events.ShardError, (err) => log.warn({ err }, "The connection to Discord failed"));
  client.on(Events.ShardDisconnect, ({ code }) => {
    const closed = `Discord closed the connection for good (${GatewayCloseCodes[code] ?? code}): raise SHARD_COUNT if it is set, or else upgrade Roost.`;
    onFatal(new SetupError(code === GatewayCloseCodes.AuthenticationFailed ? BAD_TOKEN : closed));
  });
  client.rest.on(RESTEvents.RateLimited, () => metrics.rateLimits.inc());
}

async function install(
  { rest }: Client,
  { commands, publicUrl, log }: BotOptions,
  tabletops: Tabletops,
): Promise<Installation> {
  const app = new Installation(await applicationId(rest), rest, log);
  await app.registerCommands(definitionsOf(commands, publicUrl));
  await app.uploadEmojis(tabletops.all.flatMap(({ emojis }) => emojis));
  return app;
}

export async function startBot(options: BotOptions): Promise<Bot> {
  const { token, apiUrl, publicUrl, commands, clock, log, onFatal, shards = ALL_SERVERS } = options;
  const metrics = new Metrics();
  const store = await Store.open(options.database, {
    shards,
    onLost: onFatal,
    onDamaged(key) {
      metrics.damagedRecords.inc();
      log.error({ key, keptAs: DAMAGED + key }, "Set aside a record that cannot be read");
    },
  });
  const client = createClient(token, apiUrl, options.shards);
  const tabletops = tabletopsOf(commands);
  try {
    // One process at a time, or two would upload the same emoji.
    const app = await store.exclusively(() => reachingDiscord(client.rest, () => install(client, options, tabletops)));
    const { uptime, alarms } = await loadClocks(store, clock, shards);
    const messages = new Messages(client.rest, app.id, restOptions(apiUrl));
    const background = new Background(log, metrics.backgroundFailures);
    const workers = new Workers();
    const services = { app, messages, store, clock, uptime, workers, background, log, metrics, publicUrl };
    const { roost, timekeeper } = assemble(services, alarms, tabletops);
    const router = new Router(commands, roost);
    client.on(Events.InteractionCreate, (interaction) => background.run("An answer", router.handle(interaction)));
    await reachingDiscord(client.rest, () => logIn(client, token));
    followConnection(client, roost, onFatal);
    uptime.resume("start-up");
    timekeeper.start();
    return {
      roost,
      name: client.user?.username ?? app.id,
      async stop() {
        client.removeAllListeners(Events.InteractionCreate).removeAllListeners(Events.ShardDisconnect);
        uptime.stop("stopping");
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
