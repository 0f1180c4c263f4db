import { solitaireGame } from "../../src/games/solitaire/game.ts";
import { legalTransfers } from "../../src/games/solitaire/rules/building.ts";
import { TURN } from "../../src/games/solitaire/rules/moves.ts";
import type { Options, State } from "../../src/games/solitaire/rules/state.ts";
import { Chance } from "../../src/kit/chance.ts";
import { namedSeed } from "../../src/kit/seeds.ts";
import { turnPages } from "../../src/tables/storage.ts";
import { isPlaying, type Table } from "../../src/tables/table.ts";
import { randomMove, started } from "../support/random-game.ts";

const ID = "1234567890123456789";
const OPTIONS: Options = { draw: 3, auto: true, deal: "any" };
const OPENING = {
  scope: ID,
  id: ID,
  game: "solitaire",
  channel: ID,
  solo: true,
  host: { id: ID, name: "Player" },
  setup: { options: OPTIONS, pace: "none", hints: true, first: null },
} as const;
const MS_PER_MOVE = 3000;

export const stateOf = (table: Table): State => table.play?.open.state as State;

/** The stored table after each of a random game's moves, starting with the deal. */
export function randomTables(game: number, moves: number): Table[] {
  const chance = new Chance(namedSeed(`solitaire moves ${game}`));
  let table = started(solitaireGame, { ...OPENING, seed: namedSeed(`solitaire ${game}`) }, [], 0);
  const tables = [table];
  while (tables.length <= moves && isPlaying(table)) {
    const choices = [TURN, ...legalTransfers(stateOf(table).now)];
    const moved = randomMove(table, solitaireGame, chance, tables.length * MS_PER_MOVE, choices);
    if (!moved) continue;
    table = turnPages(moved).table;
    tables.push(table);
  }
  return tables;
}
