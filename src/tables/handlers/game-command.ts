import type { APIApplicationCommandBasicOption } from "discord.js";
import { type Command, type CommandVisit, commandOf, commonWords, type Subcommand } from "../../discord/command.ts";
import type { Visit } from "../../discord/visit.ts";
import type { GameTypes } from "../../games/game.ts";
import { applyDefaults } from "../../players/server-settings.ts";
import type { Words } from "../../texts/catalogue.ts";
import { playingSeat, positionFor } from "../model/moves.ts";
import type { Table } from "../model/table.ts";
import { rulesScreen } from "../screens/rules.ts";
import { type Tabletop, Tabletops } from "../tabletop.ts";
import { type Press, pressAtTable } from "./presses.ts";
import type { TableVisit } from "./table-visit.ts";

export interface GameCommand extends Command {
  tabletop: Tabletop;
}

export const tabletopsOf = (commands: readonly (Command | GameCommand)[]): Tabletops =>
  new Tabletops(commands.flatMap((command) => ("tabletop" in command ? [command.tabletop] : [])));

export type Options = CommandVisit["interaction"]["options"];
export type TableHandler = (at: TableVisit, options: Options) => Promise<unknown>;

/** A game's own options for `new`. */
export interface OwnOptions<T extends GameTypes> {
  options: APIApplicationCommandBasicOption[];
  readOptions(options: Options): T["options"];
}

/** What the person who is typing a command may know of a game, if they play in it. */
export function viewAt<T extends GameTypes>(
  visit: Visit,
  tabletop: Tabletop<T>,
  table: Table | undefined,
): T["seatView"] | null {
  const found = table?.game === tabletop.id ? playingSeat(table, visit.person.id) : null;
  if (!found || "refused" in found) return null;
  return tabletop.rules.seatView(positionFor(found.table.play, tabletop.rules, found.seat).state, found.seat);
}

/** `presses` are the game's own controls. One with the name of a shared control takes its place. */
export function gameCommand(
  tabletop: Tabletop,
  words: Words,
  subcommands: readonly Subcommand[],
  presses: Record<string, Press> = {},
): GameCommand {
  const rules: Subcommand = {
    words: commonWords("rules"),
    run: (visit) => visit.reply.open(rulesScreen(tabletop, visit.look, 0)),
  };
  const command = commandOf(words, [...subcommands, rules]);
  return {
    ...command,
    run(visit) {
      applyDefaults(visit);
      return command.run(visit);
    },
    press: (visit, parts) => pressAtTable(visit, tabletop, parts, presses),
    tabletop,
  };
}
