import { cubirdsGame } from "../../src/games/cubirds/game.ts";
import { Chance } from "../../src/kit/chance.ts";
import { namedSeed } from "../../src/kit/seeds.ts";
import {
  addGame,
  addResult,
  type Career,
  NO_CAREER,
  type ServerTotals,
  type Skill,
  shownRating,
  skillsAfter,
  totalsIn,
} from "../../src/records/career.ts";
import { type Profile, playerRow } from "../../src/records/profiles.ts";
import { careerKey, rerank } from "../../src/records/rankings.ts";
import { type ResultRow, resultOf, totalsKey } from "../../src/records/records.ts";
import { db } from "../../src/store/schema.ts";
import type { Store, Write } from "../../src/store/store.ts";
import { turnPages } from "../../src/tables/storage.ts";
import type { Person, Play, Table } from "../../src/tables/table.ts";
import { SECOND } from "../../src/time/clock.ts";
import { filed, playedGame, snowflake } from "../cubirds/stored-games.ts";

export const SERVER = "900000000000000000";
const PER_WRITE = 2000;
/** One game in progress for this many players. */
const PLAYERS_PER_RUNNING_GAME = 50;

export const playerAt = (number: number): Person => ({ id: snowflake(number), name: `Player ${number}` });

const sample = (number: number, moves: number): Table =>
  turnPages(playedGame(`records ${number}`, "none", moves, 0, 20 * SECOND)).table;

/** Games of CuBirds between random pairs of a server's players. */
export class Pairings {
  private readonly finished = Array.from({ length: 100 }, (_, number) => sample(number, Infinity));
  private readonly running = sample(0, 10);
  private readonly chance = new Chance(namedSeed("pairings"));
  private made = 0;

  constructor(readonly players: number) {}

  next(ended = true): Table {
    const table = ended ? this.chance.pick(this.finished) : this.running;
    const first = this.chance.below(this.players);
    const pair = [first, (first + 1 + this.chance.below(this.players - 1)) % this.players].map(playerAt);
    const players = table.players.map((player, seat) => ({ ...player, ...pair[seat] }));
    const [host, channel] = [playerAt(first).id, snowflake(this.made)];
    return { ...table, scope: SERVER, id: (36 ** 9 + this.made++).toString(36), channel, players, host, creator: host };
  }
}

function registered(number: number, createdAt: number): Write[] {
  const names = { handle: null, firstName: null, surname: null };
  const profile: Profile = { ...playerAt(number), ...names, serial: `serial${number}`, createdAt, edited: null };
  return [
    { key: `${SERVER}:profile:${profile.id}`, value: profile },
    db.insertInto("roost_players").values(playerRow(SERVER, profile)),
  ];
}

/** Stores what counting `games` games would leave, without a commit for each and without their logs of moves. */
export async function fillServer(store: Store, pairings: Pairings, games: number): Promise<void> {
  const waiting: Write[] = [];
  const put = async (...writes: Write[]): Promise<void> => {
    if (waiting.push(...writes) >= PER_WRITE) await store.write(waiting.splice(0));
  };
  const since = Date.now() - games * SECOND;
  const careers = new Map<string, Career>();
  let totals: ServerTotals = {};
  for (let number = 0; number < pairings.players; number++) await put(...registered(number, since + number));
  for (let number = 0; number < games; number++) {
    const table = pairings.next();
    const game = { scope: SERVER, table_id: table.id, ended_at: since + number * SECOND };
    const results = table.players.flatMap((_, seat) => resultOf(table, table.play as Play, cubirdsGame, seat) ?? []);
    const places = table.standings.map((standing) => standing?.place ?? 1);
    const before = table.players.map(({ id }) => totalsIn(careers.get(id) ?? NO_CAREER, table.game).skill);
    const skills = skillsAfter(before, places);
    const rows = results.map((result, seat): ResultRow => {
      const [user_id, skill] = [table.players[seat]?.id as string, skills[seat] as Skill];
      careers.set(user_id, addResult(careers.get(user_id) ?? NO_CAREER, table.game, result, skill));
      return {
        ...{ ...game, seat, user_id, place: places[seat] as number, points: result.points, moves: result.moves },
        ...{ rating_before: shownRating(before[seat] ?? null), rating_after: shownRating(skill) },
        ...{ forfeited: 0, assisted: 0, contest: null, contest_place: null, contest_size: null, earned: "" },
      };
    });
    totals = addGame(totals, table.game, results);
    await put(...filed(table), db.insertInto("roost_games").values(game), db.insertInto("roost_results").values(rows));
  }
  for (let number = 0; number < pairings.players / PLAYERS_PER_RUNNING_GAME; number++)
    await put(...filed(pairings.next(false)));
  for (const [user, career] of careers)
    await put({ key: careerKey(SERVER, user), value: career }, ...rerank(SERVER, user, NO_CAREER, career));
  await store.write([...waiting, { key: totalsKey(SERVER), value: totals }]);
}
