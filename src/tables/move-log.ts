import { LRUCache } from "lru-cache";
import type { Entry, Store } from "../store/store.ts";
import { keys } from "./keys.ts";
import { firstPosition } from "./model/moves.ts";
import type { Play, Position, Table } from "./model/table.ts";
import type { Rules } from "./tabletop.ts";

/** Moves leave the table's own record in pages, so that a late move costs no more than an early one. */
const PAGE = 32;

const fullPages = (play: Play): number => (play.logged - play.logTail.length) / PAGE;

export const logKeys = (table: Table): string[] =>
  Array.from({ length: table.play ? fullPages(table.play) : 0 }, (_, page) => keys.logPage(table, page));

/** The table without a page that has filled, and the entry that stores that page. */
export function turnPage(table: Table): { table: Table; entries: Entry[] } {
  const { play } = table;
  if (!play || play.logTail.length < PAGE) return { table, entries: [] };
  return {
    table: { ...table, play: { ...play, logTail: play.logTail.slice(PAGE) } },
    entries: [{ key: keys.logPage(table, fullPages(play)), value: play.logTail.slice(0, PAGE) }],
  };
}

export async function logOf(store: Store, table: Table, play: Play): Promise<string[]> {
  const pages = await Promise.all(logKeys(table).map((key) => store.get<string[]>(key)));
  return [...pages.flatMap((page) => page ?? []), ...play.logTail];
}

export function replayLine(rules: Rules, state: unknown, line: string): Position {
  const [who, time, ...move] = line.split(" ");
  if (rules.clock && (who === "tick" || who === "resume")) return rules.clock[who](state, Number(time));
  const applied = rules.apply(state, Number(who), rules.parseMove(move.join(" ")), Number(time));
  if (!applied.ok) throw new Error(`A logged move does not replay: ${JSON.stringify(applied.refusal)}`);
  return applied;
}

/** The game again from its seed: the deal, then the position after each turn with that turn's events. */
async function replay(store: Store, table: Table, play: Play, rules: Rules): Promise<Position[]> {
  let position = firstPosition(table, rules, play.seed);
  const turns = [position];
  let turnIsOver = true;
  for (const line of await logOf(store, table, play)) {
    const applied = replayLine(rules, position.state, line);
    const events = turnIsOver ? applied.events : [...position.events, ...applied.events];
    if (!turnIsOver) turns.pop();
    turnIsOver = rules.turn(applied.state) !== rules.turn(position.state);
    position = { state: applied.state, events };
    turns.push(position);
  }
  return turns;
}

/** The few replays that are being stepped through, so that a step costs the same however long the game was. */
const replays = new LRUCache<Play, Position[]>({ max: 16, maxSize: 20_000, sizeCalculation: (turns) => turns.length });

export async function replayTurns(store: Store, table: Table, play: Play, rules: Rules): Promise<readonly Position[]> {
  const turns = replays.get(play) ?? (await replay(store, table, play, rules));
  replays.set(play, turns);
  return turns;
}
