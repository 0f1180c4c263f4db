import { Chance } from "../../src/games/chance.ts";
import { namedSeed } from "../../src/games/seeds.ts";
import { legalTransfers } from "../../src/games/solitaire/rules/building.ts";
import { solitaire } from "../../src/games/solitaire/rules/index.ts";
import { TURN } from "../../src/games/solitaire/rules/moves.ts";
import type { Options, State } from "../../src/games/solitaire/rules/state.ts";
import { newSoloGame, type Place } from "../../src/tables/model/lobby.ts";
import { applyMove } from "../../src/tables/model/moves.ts";
import { isPlaying, isRefusal, type Table } from "../../src/tables/model/table.ts";
import { turnPage } from "../../src/tables/move-log.ts";

const ID = "1234567890123456789";
const PLACE: Place = { scope: ID, id: ID, game: "solitaire", channel: ID, language: "en", obstacles: [] };
const OPTIONS: Options = { draw: 3, auto: true, deal: "any" };
const MS_PER_MOVE = 3000;

/** The stored table after each of a random game's moves, starting with the deal. */
export function randomTables(game: number, moves: number): Table[] {
  const chance = new Chance(namedSeed(`solitaire moves ${game}`));
  let table = newSoloGame(PLACE, solitaire, { id: ID, name: "Player" }, OPTIONS, namedSeed(`solitaire ${game}`), 0);
  const tables = [table];
  while (tables.length <= moves && isPlaying(table)) {
    const move = chance.pick([TURN, ...legalTransfers((table.play.open.state as State).now)]);
    const moved = applyMove(table, solitaire, 0, move, tables.length * MS_PER_MOVE);
    if (isRefusal(moved)) continue;
    table = turnPage(moved).table;
    tables.push(table);
  }
  return tables;
}
