import type { Chance } from "../../src/kit/chance.ts";
import type { Game } from "../../src/kit/game.ts";
import type { Seat } from "../../src/kit/rules.ts";
import { decide } from "../../src/tables/actions.ts";
import { joinLobby, newLobby, type Opening, start } from "../../src/tables/lobby.ts";
import { isRefusal, type Person, type Playing, type Table, truePosition } from "../../src/tables/table.ts";

/** A table as the service would start it, with no store behind it. */
export function started(
  { rules }: Game,
  opening: Opening & Required<Pick<Opening, "seed">>,
  guests: Person[],
  now: number,
): Table {
  const lobby = guests.reduce((table, guest) => joinLobby(table, rules, guest) as Table, newLobby(opening, now));
  return start(lobby, rules, lobby.host, opening.seed, now) as Table;
}

/** The table after the waiting player has made one of `moves`, or any legal move. Nothing if it was refused. */
export function randomMove(
  table: Playing,
  game: Game,
  chance: Chance,
  now: number,
  moves?: unknown[],
): Table | undefined {
  const { state } = truePosition(table.play);
  const seat = game.rules.waitingFor(state)[0] as Seat;
  const move = chance.pick(moves ?? game.rules.legalMoves(state, seat));
  const moved = decide(table, game, table.players[seat] as Person, { type: "move", moves: [move] }, now);
  return isRefusal(moved) ? undefined : moved;
}
