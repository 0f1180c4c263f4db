import { Chance } from "../../src/games/chance.ts";
import { cubirds } from "../../src/games/cubirds/rules/index.ts";
import { cubirdsTabletop } from "../../src/games/cubirds/tabletop.ts";
import { namedSeed } from "../../src/games/seeds.ts";
import { ALL_SERVERS } from "../../src/shards.ts";
import { Store } from "../../src/store/store.ts";
import { loadClocks } from "../../src/tables/clocks/resharding.ts";
import { keys } from "../../src/tables/keys.ts";
import { joinLobby, newLobby, start } from "../../src/tables/model/lobby.ts";
import { applyMove } from "../../src/tables/model/moves.ts";
import { nextTask } from "../../src/tables/model/schedule.ts";
import { isPlaying, type Table, truePosition } from "../../src/tables/model/table.ts";
import { turnPage } from "../../src/tables/move-log.ts";
import { HOUR, systemClock } from "../../src/time/clock.ts";

const AT_ONCE = 50;
const GAMES_PER_SERVER = 20;

/** A relaxed game of random moves, with the pages of its log. It is finished unless `moves` runs out first. */
function playedGame(number: number, moves: number, now: number): { table: Table; pages: unknown[] } {
  const chance = new Chance(namedSeed(`stored ${number}`));
  const [host, guest] = [
    { id: "1", name: "Host" },
    { id: "2", name: "Guest" },
  ];
  const place = { scope: "", id: "", game: "cubirds", channel: "", language: "en" as const, obstacles: [] };
  const setup = { options: { rules: "standard", reshuffle: true }, pace: "relaxed", hints: true, first: null } as const;
  let table = start(
    joinLobby(newLobby(place, host, setup, [], now), cubirds, guest) as Table,
    cubirds,
    host.id,
    chance.save(),
    now,
  ) as Table;
  const pages: unknown[] = [];
  for (let made = 0; made < moves && isPlaying(table); made++) {
    const state = truePosition(table.play).state as Parameters<typeof cubirds.legalMoves>[0];
    const turned = turnPage(
      applyMove(table, cubirds, state.turn, chance.pick(cubirds.legalMoves(state, state.turn)), now) as Table,
    );
    pages.push(...turned.entries.map(({ value }) => value));
    table = turned.table;
  }
  return { table: isPlaying(table) ? { ...table, play: { ...table.play, urgency: "slow" } } : table, pages };
}

/** Fills a database with games, half of them finished and half waiting for a move that is due in 2 to 22 hours. */
export async function storeGames(path: string, count: number): Promise<void> {
  const store = await Store.open(path);
  const { uptime, alarms } = await loadClocks(store, systemClock, ALL_SERVERS);
  const samples = Array.from({ length: 200 }, (_, number) =>
    playedGame(number, number % 2 ? Infinity : 20 + number / 4, uptime.now() - (number * HOUR) / 10),
  );
  const add = (number: number): Promise<void> => {
    const { table: sample, pages } = samples[number % samples.length] as (typeof samples)[number];
    const snowflake = (offset: number): string => String(10n ** 17n + BigInt(offset) * 7919n);
    const alarm = alarms.slotFor(nextTask({ ...sample, tally: { at: 0, marks: [] } }, cubirdsTabletop).at);
    const table = {
      ...sample,
      scope: snowflake(Math.floor(number / GAMES_PER_SERVER)),
      id: number.toString(36),
      channel: snowflake(number),
      alarm,
      parked: true,
      tally: sample.ending ? { at: uptime.now(), marks: [] } : undefined,
    };
    return alarms.add(alarm, table, [
      { key: keys.table(table), value: table },
      { key: keys.channel(table.scope, table.channel), value: table.id },
      { key: keys.board(table), value: table.channel },
      ...pages.map((value, page) => ({ key: keys.logPage(table, page), value })),
    ]);
  };
  for (let first = 0; first < count; first += AT_ONCE)
    await Promise.all(Array.from({ length: AT_ONCE }, (_, offset) => add(first + offset)));
  await store.close();
}
