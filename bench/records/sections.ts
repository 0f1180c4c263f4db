import type { APIMessage } from "discord.js";
import { Chance } from "../../src/games/chance.ts";
import { cubirdsTabletop } from "../../src/games/cubirds/tabletop.ts";
import { namedSeed } from "../../src/games/seeds.ts";
import { countTable } from "../../src/players/counting.ts";
import { Ledger } from "../../src/players/ledger/ledger.ts";
import type { Roost } from "../../src/roost.ts";
import { ALL_SERVERS } from "../../src/shards.ts";
import type { Answer, Channel, Modal, Person } from "../../src/stand-in/index.ts";
import { Store } from "../../src/store/store.ts";
import { loadClocks } from "../../src/tables/clocks/resharding.ts";
import { Tables } from "../../src/tables/tables.ts";
import { Tabletops } from "../../src/tables/tabletop.ts";
import { systemClock } from "../../src/time/clock.ts";
import { cpuMsEach } from "../support/measures.ts";
import { scratchFile } from "../support/processes.ts";
import { customIds, Rig } from "../support/rig.ts";
import { median, type Row, ratioRow, type Section } from "../support/section.ts";
import { entryOf, fillServer, Pairings, playerAt, SERVER } from "./server.ts";

const SIZES = [50_000, 5000];
const GAMES_PER_PLAYER = 4;
const ROUNDS = 5;
const PER_ROUND = 40;

/** A player who has not been seen yet, so that nothing of theirs is cached. They are an admin. */
interface Visitor {
  person: Person;
  channel: Channel;
  /** A page anywhere in a list of this many pages for each player. */
  anyPage(perPlayer: number): number;
}

type Errand = (visitor: Visitor) => Promise<Answer>;

const command =
  (name: string, options = {}): Errand =>
  ({ person, channel }) =>
    person.command(channel, name, options);

const andClick =
  (first: Errand, id: RegExp | ((visitor: Visitor) => string)): Errand =>
  async (visitor) => {
    const message = (await first(visitor)).message as APIMessage;
    return visitor.person.click(message, id instanceof RegExp ? (customIds(message, id)[0] as string) : id(visitor));
  };

const ERRANDS: Record<string, Errand> = {
  "`/profile`": command("profile"),
  "`/profile`, then a new handle": async (visitor) =>
    visitor.person.submit((await andClick(command("profile"), /:edit/)(visitor)).modal as Modal, {
      handle: visitor.person.id,
    }),
  "`/profile`, then the export": andClick(command("profile"), /:export/),
  "`/stats` with its card": command("stats", { game: "cubirds" }),
  "`/stats` of the server": command("stats", { show: "server" }),
  "`/stats`, recent games": command("stats", { show: "history" }),
  "`/ranking` by wins": command("ranking"),
  "`/ranking` by rating, then any page": andClick(
    command("ranking", { game: "cubirds", by: "rating" }),
    ({ anyPage }) => `ranking:page:cubirds:rating:${anyPage(1 / 10)}`,
  ),
  "`/achievements`": command("achievements"),
  "`/settings`": command("settings"),
  "`/admin players`, then any page": andClick(
    command("admin players"),
    ({ anyPage }) => `admin:list:players:${anyPage(1 / 5)}`,
  ),
  "`/admin games`, then any page": andClick(
    command("admin games"),
    ({ anyPage }) => `admin:list:games:${anyPage(1 / 250)}`,
  ),
  "`/admin finished`, then any page": andClick(
    command("admin finished"),
    ({ anyPage }) => `admin:list:finished:${anyPage(4 / 5)}`,
  ),
  "`/admin achievements`": command("admin achievements"),
  "`/profile`, then erasing it": andClick(andClick(command("profile"), /:confirm/), /:erase/),
};

/** The two sizes take turns, after a round each to warm up. */
async function compare(what: string, rounds: (() => Promise<number>)[]): Promise<Row> {
  const costs = rounds.map((): number[] => []);
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [size, measure] of rounds.entries()) costs[size]?.push(await measure());
  }
  const [many = 0, few = 0] = costs.map((each) => median(each.slice(1)));
  return ratioRow(`${what}: CPU with 50,000 players and 200,000 games, against a tenth`, many, few, 2);
}

/** Counting alone, with none of the work for Discord that is the same at any size. */
async function gameEnds(store: Store, pairings: Pairings): Promise<() => Promise<number>> {
  const tables = new Tables(store, (await loadClocks(store, systemClock, ALL_SERVERS)).alarms, () => true);
  const parts: Partial<Roost> = {
    store,
    tables,
    ledger: new Ledger(store),
    clock: systemClock,
    tabletops: new Tabletops([cubirdsTabletop]),
  };
  return async () => {
    const ended = Array.from({ length: 200 }, () => pairings.next());
    await store.write(ended.map(entryOf));
    const before = process.cpuUsage();
    for (const table of ended) await countTable(parts as Roost, table);
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000 / ended.length;
  };
}

async function visitorsOf(database: string, players: number): Promise<{ rig: Rig; next: () => Visitor }> {
  const rig = await Rig.start({}, database);
  const guild = rig.discord.addGuild({ name: "Crowd", id: SERVER });
  const channel = guild.addChannel({ name: "records" });
  const chance = new Chance(namedSeed("visitors"));
  const unseen = chance.shuffle(Array.from({ length: players }, (_, number) => number));
  const anyPage = (perPlayer: number): number => chance.below(players * perPlayer);
  const next = (): Visitor => ({
    person: guild.addPerson({ ...playerAt(unseen.pop() as number), admin: true }),
    channel,
    anyPage,
  });
  return { rig, next };
}

const scale: Section = {
  name: "records-scale",
  async *run() {
    const servers = [];
    for (const players of SIZES) {
      const database = scratchFile("sqlite");
      const [store, pairings] = [await Store.open(database), new Pairings(players)];
      await fillServer(store, pairings, players * GAMES_PER_PLAYER);
      await store.close();
      servers.push({ database, pairings });
    }
    const crowds = [];
    for (const { database, pairings } of servers) crowds.push(await visitorsOf(database, pairings.players));
    for (const [what, errand] of Object.entries(ERRANDS)) {
      yield await compare(
        what,
        crowds.map(
          ({ rig, next }) =>
            () =>
              cpuMsEach(rig.discord, rig.bot, PER_ROUND, () => errand(next())),
        ),
      );
    }
    for (const { rig } of crowds) await rig.close();
    const stores = await Promise.all(servers.map(({ database }) => Store.open(database)));
    yield await compare(
      "A game's end",
      await Promise.all(servers.map(({ pairings }, size) => gameEnds(stores[size] as Store, pairings))),
    );
    for (const store of stores) await store.close();
  },
};

export const RECORDS_SECTIONS = [scale];
