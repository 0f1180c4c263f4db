import { type Client, Events, GatewayCloseCodes } from "discord.js";
import type { Activity } from "./board/activity.ts";
import type { Boards } from "./board/boards.ts";
import type { Handlers } from "./board/visit.ts";
import { Delivery } from "./chat/delivery/delivery.ts";
import { OnBoard } from "./chat/delivery/on-board.ts";
import { keepThreadsOpen } from "./chat/delivery/threads.ts";
import { Crown } from "./chat/habits/crown.ts";
import { DailyPost } from "./chat/habits/daily-post.ts";
import type { Command, Services } from "./chat/request.ts";
import { Router } from "./chat/router.ts";
import { Launches } from "./chat/tables/launches.ts";
import { Director } from "./chat/tournaments/director.ts";
import {
  applicationOf,
  BAD_TOKEN,
  createClient,
  createRest,
  logIn,
  reachingDiscord,
  recommendedShards,
  restOptions,
} from "./discord/client.ts";
import { definitionsOf, Installation } from "./discord/installation.ts";
import { Members } from "./discord/members.ts";
import { Messages } from "./discord/messages.ts";
import { Places } from "./discord/places.ts";
import { SignIn } from "./discord/sign-in.ts";
import type { Log } from "./log.ts";
import { WayBack } from "./migration/way-back.ts";
import { Metrics } from "./monitoring/metrics.ts";
import { Privacy } from "./records/privacy.ts";
import { Records } from "./records/records.ts";
import { SetupError } from "./setup-error.ts";
import { ALL_SERVERS, type Shards } from "./shards.ts";
import { Agenda } from "./store/agenda.ts";
import { databaseAt, FORMAT, formatOf } from "./store/open.ts";
import { DAMAGED, Store } from "./store/store.ts";
import { Tables } from "./tables/tables.ts";
import { Uptime } from "./tables/uptime.ts";
import { type Clock, SECOND } from "./time/clock.ts";
import { Nights } from "./tournaments/nights.ts";
import { Tournaments } from "./tournaments/tournaments.ts";
import { Background } from "./work/tasks.ts";
import { Workers } from "./work/workers.ts";

const PROBE_EVERY = 5 * SECOND;

export interface BotOptions {
  token: string;
  apiUrl: string | undefined;
  /** A PostgreSQL address, or the path of a SQLite file. */
  database: string;
  /** Without them, this one process holds every server. */
  shards?: Shards;
  publicUrl?: string;
  /** With it and a public address, the live board is also an Activity. */
  clientSecret?: string;
  /** `onBoard` are a game's own requests on the live board. */
  commands: readonly (Command & { onBoard?: Handlers })[];
  clock: Clock;
  log: Log;
  /** Discord has closed the connection for good, or another process has taken the database. */
  onFatal(error: SetupError): void;
}

export interface Bot extends Services {
  name: string;
  /** Only with a public address. */
  boards: Boards | undefined;
  activity: Activity | undefined;
  store: Store;
  background: Background;
  metrics: Metrics;
  log: Log;
  /** Finishes the work in hand first. */
  stop(): Promise<void>;
}

function followConnection(client: Client, uptime: Uptime, { log, onFatal }: BotOptions): void {
  client.on(Events.ShardReconnecting, (shard) => uptime.stop(`shard ${shard}`, shard));
  client.on(Events.ShardResume, (shard) => uptime.resume(`shard ${shard}`));
  client.on(Events.ShardReady, (shard) => uptime.resume(`shard ${shard}`));
  client.on(Events.Error, (err) => log.error({ err }, "The Discord client failed"));
  client.on(Events.ShardError, (err) => log.warn({ err }, "The connection to Discord failed"));
  client.on(Events.ShardDisconnect, ({ code }) => {
    const closed = `Discord closed the connection for good (${GatewayCloseCodes[code] ?? code}): raise SHARD_COUNT if it is set, or else upgrade Roost.`;
    onFatal(new SetupError(code === GatewayCloseCodes.AuthenticationFailed ? BAD_TOKEN : closed));
  });
}

/** When a request finds Discord down, the clocks stop until it answers again. */
function followRequests(messages: Messages, uptime: Uptime, clock: Clock, background: Background): void {
  const outage = "Discord's API";
  const probe = async (): Promise<void> => {
    if (await messages.isUp()) uptime.resume(outage);
    else clock.after(PROBE_EVERY, () => background.closed || background.run("Trying Discord", probe()));
  };
  messages.onOutage = () => {
    if (uptime.outages.includes(outage)) return;
    uptime.stop(outage);
    background.run("Trying Discord", probe());
  };
}

export async function startBot(options: BotOptions): Promise<Bot> {
  const { token, apiUrl, publicUrl, commands, clock, log, onFatal } = options;
  const games = commands.flatMap(({ game }) => game ?? []);
  const metrics = new Metrics();
  const database = await databaseAt(options.database);
  if (((await formatOf(database)) ?? FORMAT) < FORMAT)
    await (await import("./migration/migrate.ts")).migrate(database, games, log);
  const store = await Store.open(database, {
    shards: options.shards ?? ALL_SERVERS,
    onLost: onFatal,
    onDamaged(key) {
      metrics.damagedRecords.inc();
      log.error({ key, keptAs: DAMAGED + key }, "Set aside a record that cannot be read");
    },
  });
  let client: Client | undefined;
  try {
    const probe = createRest(apiUrl).setToken(token);
    const shards = options.shards ?? (await reachingDiscord(probe, () => recommendedShards(probe)));
    const connected = createClient(token, apiUrl, shards);
    const { rest } = connected;
    client = connected;
    const app = new Installation(await reachingDiscord(rest, () => applicationOf(rest)), rest, log);
    // One process at a time, or two would upload the same emoji.
    await database.exclusively(async () => {
      await reachingDiscord(rest, () => app.registerCommands(definitionsOf(commands, publicUrl, app.application)));
      await app.uploadEmojis(games.flatMap(({ emojis }) => emojis ?? []));
    });

    const uptime = await Uptime.load(store, clock, shards);
    const messages = new Messages(rest, app.id, restOptions(apiUrl));
    const background = new Background(log, metrics.backgroundFailures);
    const workers = new Workers(log);
    const tables = new Tables({ games, store, clock, uptime, workers, background });
    const agenda = new Agenda({ store, clock, background, uptime });
    const places = new Places(rest, messages, clock);
    const records = new Records(store, clock, games, tables, agenda);
    const tournaments = new Tournaments(store, clock, agenda);
    const nights = new Nights(store, clock, agenda, tournaments);
    const crown = new Crown({ store, clock, agenda, records, places });
    const holders = [tournaments, crown, new WayBack({ database, store, agenda, clock, log })];
    const privacy = new Privacy({ games, store, clock, uptime, background, tables, records, holders });
    const lobbies = Object.fromEntries(commands.map(({ definition, lobby }) => [definition.name, lobby]));
    const delivery = new Delivery({
      app,
      store,
      tables,
      records,
      uptime,
      log,
      lobbies,
      onBoard: publicUrl ? new OnBoard(clock) : null,
      background,
      clock,
      messages,
      places,
    });
    // In this order, so that an end screen can tell what the game did to the records, and no round waits for Discord.
    for (const subscriber of [records, tournaments, delivery]) tables.subscribe(subscriber);
    const services: Services = {
      app,
      games,
      tables,
      records,
      privacy,
      delivery,
      clock,
      uptime,
      members: new Members(connected, clock),
      messages,
      places,
      tournaments,
      nights,
      crown,
      director: new Director({ tournaments, nights, tables, records, delivery, messages, places, agenda, clock }),
      dailyPost: new DailyPost({ store, clock, agenda, records, messages }),
    };
    let boards: Boards | undefined;
    if (publicUrl) {
      // Its code is loaded only where it is served.
      const { Boards } = await import("./board/boards.ts");
      const own = Object.fromEntries(commands.map(({ definition, onBoard }) => [definition.name, onBoard]));
      const parts = { tables, records, chat: delivery, secret: store.secret, uptime, clock, background, log };
      const served = new Boards(parts, own);
      boards = served;
      tables.subscribe(served);
      services.boardLink = (table, user, language) => served.linkTo(publicUrl, table, user, language);
    }
    let activity: Activity | undefined;
    if (boards && options.clientSecret) {
      const { Activity } = await import("./board/activity.ts");
      const launches = new Launches(clock);
      const offered = commands.flatMap(({ game, setups = {} }) => (game?.board ? { game, setups } : []));
      services.launches = launches;
      activity = new Activity(
        { boards, games: offered, launched: (scope, user) => launches.take(scope, user) },
        new SignIn(connected, app.id, options.clientSecret, clock),
      );
    }

    connected.on(
      Events.InteractionCreate,
      new Router(commands, services, { messages, metrics, log, background }).listener,
    );
    await reachingDiscord(rest, () => logIn(connected, token));
    followConnection(connected, uptime, options);
    messages.onRateLimit = () => metrics.rateLimits.inc();
    followRequests(messages, uptime, clock, background);
    uptime.resume("start-up");
    tables.timekeeper.start();
    agenda.start();
    void privacy.purge();
    keepThreadsOpen(connected, tables, delivery, background);
    const stop = async (): Promise<void> => {
      connected.removeAllListeners(Events.InteractionCreate).removeAllListeners(Events.ShardDisconnect);
      uptime.stop("stopping");
      tables.timekeeper.stop();
      agenda.stop();
      boards?.close();
      await background.close();
      // Every move is stored already, and an older clock only gives the players more time.
      await uptime.save().catch((err) => log.warn({ err }, "Could not save the clock"));
      messages.close();
      await Promise.all([connected.destroy(), workers.close(), store.close()]);
    };
    const name = connected.user?.username ?? app.id;
    return { ...services, boards, activity, name, store, background, metrics, log, stop };
  } catch (error) {
    await Promise.all([client?.destroy(), store.close()]);
    throw error;
  }
}
