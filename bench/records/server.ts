import { Chance } from "../../src/games/chance.ts";
import { cubirds } from "../../src/games/cubirds/rules/index.ts";
import { cubirdsTabletop } from "../../src/games/cubirds/tabletop.ts";
import { namedSeed } from "../../src/games/seeds.ts";
import { listAsEnded, runningRung } from "../../src/players/history.ts";
import { Draft } from "../../src/players/ledger/draft.ts";
import { keys } from "../../src/players/ledger/keys.ts";
import { Ladder } from "../../src/players/ledger/ladder.ts";
import { addResult, type Career, NO_CAREER, totalsIn } from "../../src/players/model/career.ts";
import { skillsAfter } from "../../src/players/model/ratings.ts";
import { resultsOf } from "../../src/players/model/results.ts";
import { addGame, type ServerTotals } from "../../src/players/model/server-totals.ts";
import { addProfile } from "../../src/players/profiles.ts";
import { saveCareer } from "../../src/players/rankings.ts";
import type { Entry, Store } from "../../src/store/store.ts";
import { keys as tableKeys } from "../../src/tables/keys.ts";
import { joinLobby, newLobby, start } from "../../src/tables/model/lobby.ts";
import { applyMove } from "../../src/tables/model/moves.ts";
import { isPlaying, type Table, truePosition } from "../../src/tables/model/table.ts";
import { turnPage } from "../../src/tables/move-log.ts";
import { SECOND } from "../../src/time/clock.ts";

export const SERVER = "900000000000000000";
const PER_WRITE = 240;
/** One game in progress for this many players. */
const PLAYERS_PER_RUNNING_GAME = 50;

export const playerAt = (number: number): { id: string; name: string } => ({
  id: String(10n ** 17n + BigInt(number) * 7919n),
  name: `Player ${number}`,
});

/** A game of random moves, finished unless `moves` runs out first. */
function sample(number: number, moves: number): Table {
  const chance = new Chance(namedSeed(`records ${number}`));
  const place = { scope: SERVER, id: "", game: "cubirds", channel: SERVER, language: "en" as const, obstacles: [] };
  const setup = { options: { rules: "standard", reshuffle: true }, pace: "none", hints: true, first: null } as const;
  let now = Date.now();
  const lobby = joinLobby(newLobby(place, playerAt(0), setup, [], now), cubirds, playerAt(1)) as Table;
  let table = start(lobby, cubirds, lobby.host, chance.save(), now) as Table;
  for (let made = 0; made < moves && isPlaying(table); made++) {
    const state = truePosition(table.play).state as Parameters<typeof cubirds.legalMoves>[0];
    const move = chance.pick(cubirds.legalMoves(state, state.turn));
    now += chance.below(20 * SECOND);
    table = turnPage(applyMove(table, cubirds, state.turn, move, now) as Table).table;
  }
  return table;
}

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
    const host = playerAt(first).id;
    return { ...table, id: (36 ** 9 + this.made++).toString(36), players, host, creator: host };
  }
}

export const entryOf = (table: Table): Entry => ({ key: tableKeys.table(table), value: table });

/** Stores what counting `games` games would leave, without a write for each and without their logs of moves. */
export async function fillServer(store: Store, pairings: Pairings, games: number): Promise<void> {
  const waiting: Entry[] = [];
  const put = async (entries: Entry[], last = false): Promise<void> => {
    for (const entry of entries) waiting.push(entry);
    while (waiting.length >= (last ? 1 : PER_WRITE)) await store.write(waiting.splice(-PER_WRITE));
  };
  // The database is empty, so there is nothing to read.
  const draft = new Draft({ get: async () => undefined, write: put, remove: async () => {} }, SERVER, Infinity);
  const since = Date.now() - games * SECOND;
  const careers = new Map<string, Career>();
  let totals: ServerTotals = {};
  for (let number = 0; number < pairings.players; number++) await addProfile(draft, playerAt(number), since + number);
  for (let number = 0; number < games; number++) {
    const played = pairings.next();
    const results = resultsOf(played, cubirdsTabletop);
    const before = results.map(({ user }) => careers.get(user) ?? NO_CAREER);
    const skills = skillsAfter(
      results,
      before.map((career) => totalsIn(career, played.game).skill),
    );
    for (const [seat, result] of results.entries())
      careers.set(result.user, addResult(before[seat] as Career, played.game, result, skills?.[seat]));
    totals = addGame(totals, played.game, results);
    const marks = results.map(({ won, forfeited, points, moves }) => ({ won, forfeited, points, moves, earned: [] }));
    const table = { ...played, tally: { at: since + number * SECOND, marks } };
    await listAsEnded(
      draft,
      table,
      results.map(({ user }) => user),
    );
    await put([entryOf(table)]);
  }
  for (let number = 0; number < pairings.players / PLAYERS_PER_RUNNING_GAME; number++) {
    const table = pairings.next(false);
    await new Ladder(draft, keys.running).add(runningRung(table));
    await put([entryOf(table)]);
  }
  for (const [user, career] of careers) await saveCareer(draft, user, career);
  draft.set(keys.serverTotals, totals);
  await draft.commit();
  await put([], true);
}
