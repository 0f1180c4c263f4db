import { randomBytes } from "node:crypto";
import { openListed } from "../../../players/history.ts";
import type { Roost } from "../../../roost.ts";
import { newSoloGame } from "../../../tables/model/lobby.ts";
import { personMoves } from "../../../tables/model/moves.ts";
import { type Decided, isRefusal, type Player, type Table } from "../../../tables/model/table.ts";
import { secretSeed } from "../../seeds.ts";
import { ntris } from "../rules/index.ts";
import type { Match, Refusal, Well } from "../types.ts";
import type { Saved, Upload } from "./protocol.ts";

export const savedOf = ({ play, ending }: Table): Saved => ({
  well: (play?.open.state as Match | undefined)?.wells[0] as Well,
  ended: ending !== null,
});

function withUpload(table: Table, { from, until, inputs }: Upload, now: number): Decided {
  const { well, ended } = savedOf(table);
  // Already here, or not a sequel to what is here. Either way, the answer shows the page where the game stands.
  if (ended || until <= well.time || from > well.time) return table;
  const move = { until, inputs: inputs.filter(([time]) => time > well.time) };
  const moved = personMoves(table, ntris, table.host, { move, step: null, madeAt: now });
  return isRefusal(moved) ? moved : { ...moved, activeAt: now };
}

/** An upload is a move like any other: the same rules, log, store and records. */
export async function upload(roost: Roost, at: Table, play: Upload): Promise<Saved | Refusal> {
  const changed = await roost.tables.change(at, (table) => withUpload(table, play, roost.uptime.now()));
  if (changed?.refusal?.refused === "rule") return changed.refusal.rule as Refusal;
  const table = changed?.table ?? at;
  if (play.resting || table.ending) roost.delivery.publish(table);
  return savedOf(table);
}

/** A game like one that has ended; null if its player has started another since. */
export async function playAgain(roost: Roost, last: Table): Promise<Table | null> {
  const { scope, game, channel, language, host, players, setup } = last;
  if (!last.ending || (await roost.tables.soloOf(scope, game, host))?.id !== last.id) return null;
  const place = { scope, game, channel, language, obstacles: [], id: randomBytes(8).toString("hex") };
  const next = newSoloGame(place, ntris, players[0] as Player, setup.options, secretSeed(), roost.uptime.now());
  const { table, opened } = await openListed(roost, next);
  return opened ? table : null;
}
