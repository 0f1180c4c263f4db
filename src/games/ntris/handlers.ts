import type { Subcommand } from "../../discord/command.ts";
import type { Visit } from "../../discord/visit.ts";
import { makeMove, openPanel } from "../../tables/handlers/playing.ts";
import { openSolo, soloTable } from "../../tables/handlers/solo.ts";
import { TableVisit } from "../../tables/handlers/table-visit.ts";
import { personMoves } from "../../tables/model/moves.ts";
import { isPlaying, seatOf, type Table } from "../../tables/model/table.ts";
import { secretSeed } from "../seeds.ts";
import { LINK_HOURS, linkTo } from "./arcade/link.ts";
import type { ArcadeAside } from "./screens/panel.ts";
import { TEXTS } from "./screens/phrases.ts";
import { ntrisTabletop as tabletop } from "./tabletop.ts";
import type { Options } from "./types.ts";

export const optionsOf = (table: Table): Options => table.setup.options as Options;

/** An arcade game's panel gets a fresh link each time that it is asked for. */
export function showGame(at: TableVisit): Promise<unknown> {
  const { roost, language } = at.visit;
  if (optionsOf(at.table).tempo !== "arcade") return openPanel(at);
  const aside: ArcadeAside = roost.publicUrl
    ? { url: linkTo(roost, at.table, language), hours: LINK_HOURS }
    : "unserved";
  return openPanel(at, { aside });
}

export function newGame(visit: Visit, options: Options): Promise<unknown> {
  if (options.tempo === "arcade" && !visit.roost.publicUrl)
    return visit.reply.tell(TEXTS.in(visit.language)("arcade-off"));
  return openSolo(visit, tabletop, async () => ({ options, seed: secretSeed() }), showGame);
}

/** Unlike a move, it is meant for the game and not for one piece, so it is never stale. */
export const switchClock = (at: TableVisit, move: "pause" | "resume"): Promise<unknown> => makeMove(at, move, null);

/** The options hide the board, so a game that can pause does. */
export async function showMore(at: TableVisit): Promise<unknown> {
  await at.change((table, madeAt) => personMoves(table, at.rules, at.user, { move: "pause", step: null, madeAt }));
  return at.showPanel({ more: true });
}

/** The race in this channel, if a command that could also mean the person's own game means the race. */
async function raceMeant(visit: Visit, meant: (race: Table) => boolean): Promise<Table | undefined> {
  const race = await visit.roost.tables.inChannel(visit.scope, visit.channel);
  if (race?.game !== tabletop.id || race.ending || !meant(race)) return undefined;
  const racer = race.players[seatOf(race, visit.person.id)];
  if (racer && racer.presence !== "left" && (race.play || race.host === racer.id)) return race;
  const own = await soloTable(visit, tabletop);
  return own && isPlaying(own) ? undefined : race;
}

/** A subcommand for the race that the person is in, else for their own game, else for the race that they are watching. */
export const raceOrSolo =
  (
    meant: (race: Table) => boolean,
    inRace: (at: TableVisit) => Promise<unknown>,
    solo: Subcommand["run"],
  ): Subcommand["run"] =>
  async (visit) => {
    const race = await raceMeant(visit, meant);
    return race ? TableVisit.run(visit, race, inRace) : solo(visit);
  };
