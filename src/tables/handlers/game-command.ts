import { type APIApplicationCommandBasicOption, ApplicationCommandOptionType } from "discord.js";
import {
  booleanOption,
  type Command,
  type CommandVisit,
  choiceOption,
  commandOf,
  integerOption,
  named,
  type Subcommand,
  type SuggestVisit,
  type Words,
} from "../../discord/command.ts";
import { LEVELS } from "../../games/computer.ts";
import type { GameTypes } from "../../games/game.ts";
import { playingSeat, positionFor } from "../model/moves.ts";
import { PACES } from "../model/table.ts";
import { rulesScreen } from "../screens/rules.ts";
import type { Tabletop } from "../tabletop.ts";
import { TABLE_TEXTS } from "../texts/index.ts";
import { bringTableDown, openTable, pointToTable } from "./opening.ts";
import { giveHint, showReplay } from "./playing.ts";
import { pressAtTable } from "./presses.ts";
import { endGame, join, leaveTable, startGame } from "./seating.ts";
import { TableVisit } from "./table-visit.ts";
import { LEVEL_CHOICES, PACE_CHOICES, WORDS } from "./words.ts";

export interface GameCommand extends Command {
  tabletop: Tabletop;
}

type Options = CommandVisit["interaction"]["options"];

/** A subcommand's handler that works on the table in the channel. */
export function atTable(
  tabletop: Tabletop,
  handle: (at: TableVisit, options: Options) => Promise<unknown>,
): Subcommand["run"] {
  return async (visit) => {
    const { roost } = visit;
    const table = await roost.tables.inChannel(visit.scope, visit.channel);
    if (table?.game === tabletop.id) return TableVisit.run(visit, table, (at) => handle(at, visit.interaction.options));
    if (table && !table.ending) return TableVisit.run(visit, table, pointToTable);
    return visit.reply.tell(TABLE_TEXTS[visit.language].notices.noGame(roost.app.mention(`${tabletop.id} new`)));
  };
}

/** What the person who is typing a command may know of the game in the channel, if they play in it. */
export async function viewOf<T extends GameTypes>(
  visit: SuggestVisit,
  tabletop: Tabletop<T>,
): Promise<T["seatView"] | null> {
  const table = await visit.roost.tables.inChannel(visit.scope, visit.channel);
  const found = table?.game === tabletop.id ? playingSeat(table, visit.person.id) : null;
  if (!found || "refused" in found) return null;
  return tabletop.rules.seatView(positionFor(found.table.play, tabletop.rules, found.seat).state, found.seat);
}

interface GameSpec<T extends GameTypes> {
  words: Words;
  /** The game's own options for `new`. */
  options: APIApplicationCommandBasicOption[];
  readOptions(options: Options): T["options"];
  /** Its moves, and whatever else is its own. */
  subcommands: Subcommand[];
}

function newSubcommand<T extends GameTypes>(tabletop: Tabletop<T>, spec: GameSpec<T>): Subcommand {
  const mostComputers = tabletop.rules.maxSeats - 1;
  return {
    words: WORDS.new,
    options: [
      integerOption(WORDS.computers, 0, mostComputers),
      choiceOption(WORDS.level, LEVEL_CHOICES),
      ...spec.options,
      { type: ApplicationCommandOptionType.User, ...named(WORDS.first) },
      choiceOption(WORDS.pace, PACE_CHOICES),
      booleanOption(WORDS.hints),
    ],
    run(visit) {
      const { options } = visit.interaction;
      const level = LEVELS.find((candidate) => candidate === options.getString("level"));
      // Naming a level is asking for an opponent.
      const computers = Math.min(mostComputers, options.getInteger("computers") ?? (level ? 1 : 0));
      return openTable(visit, tabletop, {
        computers: Array.from({ length: computers }, () => level ?? "normal"),
        setup: {
          options: spec.readOptions(options),
          pace: PACES.find((pace) => pace === options.getString("pace")) ?? "live",
          hints: options.getBoolean("hints") ?? true,
          first: options.get("first")?.value?.toString() ?? null,
        },
      });
    },
  };
}

/** The command of a game that is played at a table in a channel. */
export function gameCommand<T extends GameTypes>(tabletop: Tabletop<T>, spec: GameSpec<T>): GameCommand {
  const shared = (words: Words, handle: (at: TableVisit) => Promise<unknown>): Subcommand => ({
    words,
    run: atTable(tabletop, (at) => handle(at)),
  });
  return {
    ...commandOf(spec.words, [
      newSubcommand(tabletop, spec),
      shared(WORDS.join, join),
      shared(WORDS.leave, leaveTable),
      shared(WORDS.start, startGame),
      shared(WORDS.table, bringTableDown),
      ...spec.subcommands,
      shared(WORDS.hint, giveHint),
      shared(WORDS.replay, (at) => showReplay(at, null)),
      shared(WORDS.end, endGame),
      { words: WORDS.rules, run: (visit) => visit.reply.open(rulesScreen(tabletop, visit.look, 0)) },
    ]),
    press: (visit, parts) => pressAtTable(visit, tabletop, parts),
    tabletop,
  };
}
