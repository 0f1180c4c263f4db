import { postedKey } from "../../src/chat/delivery/channel.ts";
import { cubirdsGame } from "../../src/games/cubirds/game.ts";
import { Chance } from "../../src/kit/chance.ts";
import { namedSeed } from "../../src/kit/seeds.ts";
import { databaseAt } from "../../src/store/open.ts";
import { Store, type Write } from "../../src/store/store.ts";
import { nextTask } from "../../src/tables/schedule.ts";
import { homeOf, indexRows, turnPages } from "../../src/tables/storage.ts";
import { isPlaying, keyOf, type Pace, type Table, withPlay } from "../../src/tables/table.ts";
import { HOUR } from "../../src/time/clock.ts";
import { randomMove, started } from "../support/random-game.ts";

const AT_ONCE = 50;
const GAMES_PER_SERVER = 20;

export const snowflake = (number: number): string => String(10n ** 17n + BigInt(number) * 7919n);

/** A game of random moves, with all its log in its record. It is finished unless `moves` runs out first. */
export function playedGame(name: string, pace: Pace, moves: number, startedAt: number, mostThought = 1): Table {
  const chance = new Chance(namedSeed(name));
  const setup = { options: { rules: "standard", reshuffle: true }, pace, hints: null, first: null };
  const opening = { scope: "", id: "", game: "cubirds", channel: "", solo: false, setup, seed: chance.save() };
  let now = startedAt;
  let table = started(cubirdsGame, { ...opening, host: { id: "1", name: "Host" } }, [{ id: "2", name: "Guest" }], now);
  for (let made = 0; made < moves && isPlaying(table); made++) {
    now += chance.below(mostThought);
    table = randomMove(table, cubirdsGame, chance, now) as Table;
  }
  // Its player has been called, so nothing is due until the reminder.
  return isPlaying(table) ? withPlay(table, { urgency: "slow" }) : table;
}

/** A table's record, and the rows that find it. */
export const filed = (table: Table): Write[] => [
  { key: keyOf(table), value: table },
  ...indexRows(table, nextTask(table, () => cubirdsGame).at),
];

/** Fills a database with games, half of them finished and half waiting for a move that is due in 2 to 22 hours. */
export async function storeGames(path: string, count: number): Promise<void> {
  const store = await Store.open(await databaseAt(path));
  // The clock of a new database stands at 0.
  const samples = Array.from({ length: 200 }, (_, number) =>
    playedGame(`stored ${number}`, "relaxed", number % 2 ? Infinity : 20 + number / 4, -(number * HOUR) / 10),
  );
  const add = (number: number): Promise<void> => {
    const { table, pages } = turnPages({
      ...(samples[number % samples.length] as Table),
      scope: snowflake(Math.floor(number / GAMES_PER_SERVER)),
      id: number.toString(36),
      channel: snowflake(number),
    });
    return store.write([
      ...filed(table),
      ...pages,
      { key: homeOf(table), value: table.id },
      { key: postedKey(table), value: { message: table.channel, obstacles: [] } },
    ]);
  };
  for (let first = 0; first < count; first += AT_ONCE)
    await Promise.all(Array.from({ length: AT_ONCE }, (_, offset) => add(first + offset)));
  await store.close();
}
