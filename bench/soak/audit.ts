import { isDeepStrictEqual } from "node:util";
import { COMMANDS } from "../../commands/index.ts";
import type { SeatView } from "../../src/games/cubirds/types.ts";
import { scoped } from "../../src/players/ledger/draft.ts";
import { keys } from "../../src/players/ledger/keys.ts";
import { type Career, OVERALL } from "../../src/players/model/career.ts";
import type { ServerTotals } from "../../src/players/model/server-totals.ts";
import { DAMAGED, Store } from "../../src/store/store.ts";
import { tabletopsOf } from "../../src/tables/handlers/game-command.ts";
import { firstPosition } from "../../src/tables/model/moves.ts";
import { type Play, type Table, truePosition } from "../../src/tables/model/table.ts";
import { logOf, replayLine } from "../../src/tables/move-log.ts";
import { firstMismatch, type Journal } from "./journal.ts";

const tabletops = tabletopsOf(COMMANDS);

const LOST = "Acknowledged moves lost, or moves applied twice";
const MISCOUNTED = "Games not counted exactly once";

const append = <T>(lists: Map<string, T[]>, key: string, item: T): unknown =>
  lists.get(key)?.push(item) ?? lists.set(key, [item]);

async function auditMoves(store: Store, tables: readonly Table[], journal: Journal): Promise<void> {
  const logged = new Map<string, string[]>();
  const hands = new Set<string>();
  for (const table of tables.filter(({ play }) => play)) {
    const { rules } = tabletops.of(table);
    const play = table.play as Play;
    const steps = table.players.map(() => 0);
    let { state } = firstPosition(table, rules, play.seed);
    const noteHands = (): void => {
      for (const seat of table.game === "cubirds" ? rules.waitingFor(state) : []) {
        const species = (rules.seatView(state, seat) as SeatView).hand.map((group) => group.species).join();
        hands.add(JSON.stringify({ user: table.players[seat]?.id, table: table.id, step: steps[seat], species }));
      }
    };
    for (const line of await logOf(store, table, play)) {
      noteHands();
      ({ state } = replayLine(rules, state, line));
      const [who, , move = ""] = line.split(" ");
      const player = table.players[Number(who)];
      if (!player) continue;
      (steps[Number(who)] as number)++;
      append(logged, player.id, table.game === "solitaire" ? move.replace(/^H.*/, "H") : move);
    }
    noteHands();
    if (!isDeepStrictEqual(JSON.parse(JSON.stringify(state)), truePosition(play).state))
      journal.report(LOST, `The log of ${table.game} ${table.id} does not lead to its position`);
  }
  for (const [user, attempts] of journal.attempts) {
    const at = firstMismatch(attempts, logged.get(user) ?? []);
    if (at !== null)
      journal.report(LOST, `${user}, at attempt ${at}: ${JSON.stringify(attempts.slice(Math.max(0, at - 5), at + 2))}`);
  }
  for (const shown of journal.hands.keys())
    if (!hands.has(shown)) journal.report("Leaks", `A panel showed a hand that was not its reader's: ${shown}`);
}

async function auditRecords(store: Store, tables: readonly Table[], journal: Journal): Promise<void> {
  const expected = new Map<string, Table[]>();
  for (const table of tables) {
    if (!table.tally) journal.report(MISCOUNTED, `${table.game} ${table.id} was never counted`);
    const marks = table.tally?.marks ?? [];
    if (table.ending === "finished" && !marks.some(Boolean))
      journal.report(MISCOUNTED, `${table.id} counted for nobody`);
    if (marks.some(Boolean)) append(expected, scoped(table.scope, keys.serverTotals), table);
    for (const [seat, { id }] of table.players.entries())
      if (marks[seat]) append(expected, scoped(table.scope, keys.career(id)), table);
  }
  for (const [key, { length }] of expected) {
    const stored = await store.get<Career & ServerTotals>(key);
    const games = stored?.overall?.played ?? stored?.[OVERALL]?.games;
    if (games !== length) journal.report(MISCOUNTED, `${key} has ${games} games of ${length}`);
  }
}

/** Holds the database of a stopped bot against the journal. Returns its tables, which must all have ended. */
export async function audit(path: string, journal: Journal): Promise<Table[]> {
  const store = await Store.open(path);
  const tables: Table[] = [];
  for await (const { key, value } of store.scan("")) {
    if (key.startsWith(DAMAGED)) journal.report(LOST, `${key} was set aside`);
    else if (key.includes(":table:")) tables.push(value as Table);
  }
  // An id is its interaction's, in base 36, so this is the order in which they were opened.
  tables.sort((a, b) => (a.id < b.id ? -1 : 1));
  await auditMoves(store, tables, journal);
  await auditRecords(store, tables, journal);
  await store.close();
  return tables;
}
