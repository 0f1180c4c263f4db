import { ApplicationCommandOptionType } from "discord.js";
import {
  booleanOption,
  choiceOption,
  commonWords,
  integerOption,
  named,
  type Subcommand,
} from "../../discord/command.ts";
import type { Visit } from "../../discord/visit.ts";
import { LEVELS } from "../../games/computer.ts";
import type { GameTypes } from "../../games/game.ts";
import type { Words } from "../../texts/catalogue.ts";
import { PACES } from "../model/table.ts";
import type { Tabletop } from "../tabletop.ts";
import { TABLE_TEXTS } from "../texts/index.ts";
import { type OwnOptions, type TableHandler, viewAt } from "./game-command.ts";
import { bringTableDown, openTable, pointToTable } from "./opening.ts";
import { giveHint, showReplay } from "./playing.ts";
import { endGame, join, leaveTable, startGame } from "./seating.ts";
import { TableVisit } from "./table-visit.ts";

/** A subcommand's handler that works on the table in the channel. */
export function atTable(tabletop: Tabletop, handle: TableHandler): Subcommand["run"] {
  return async (visit) => {
    const { roost } = visit;
    const table = await roost.tables.inChannel(visit.scope, visit.channel);
    if (table?.game === tabletop.id) return TableVisit.run(visit, table, (at) => handle(at, visit.interaction.options));
    if (table && !table.ending) return TableVisit.run(visit, table, pointToTable);
    const create = roost.app.mention(`${tabletop.id} ${tabletop.lobbyCommand ?? "new"}`);
    return visit.reply.tell(TABLE_TEXTS.in(visit.language)("notice-no-game", { create }));
  };
}

export const viewOf = async <T extends GameTypes>(visit: Visit, tabletop: Tabletop<T>): Promise<T["seatView"] | null> =>
  viewAt(visit, tabletop, await visit.roost.tables.inChannel(visit.scope, visit.channel));

function newSubcommand<T extends GameTypes>(tabletop: Tabletop<T>, own: OwnOptions<T>): Subcommand {
  const mostComputers = tabletop.rules.maxSeats - 1;
  return {
    words: commonWords("new"),
    options: [
      integerOption(commonWords("computers"), 0, mostComputers),
      choiceOption(commonWords("level"), ["easy", "normal", "expert"]),
      ...own.options,
      { type: ApplicationCommandOptionType.User, ...named(commonWords("first")) },
      choiceOption(commonWords("pace"), ["live", "relaxed", "none"]),
      ...(tabletop.computer?.explainMove ? [booleanOption(commonWords("hints"))] : []),
    ],
    run(visit) {
      const { options } = visit.interaction;
      const level = LEVELS.find((candidate) => candidate === options.getString("level"));
      // Naming a level is asking for an opponent; the server's default level is not.
      const asked = options.data[0]?.options?.some(({ name }) => name === "level");
      const computers = Math.min(mostComputers, options.getInteger("computers") ?? (asked ? 1 : 0));
      return openTable(visit, tabletop, {
        computers: Array.from({ length: computers }, () => level ?? "normal"),
        setup: {
          options: own.readOptions(options),
          pace: PACES.find((pace) => pace === options.getString("pace")) ?? "live",
          hints: options.getBoolean("hints") ?? true,
          first: options.get("first")?.value?.toString() ?? null,
        },
      });
    },
  };
}

const shared = (tabletop: Tabletop, words: Words, handle: (at: TableVisit) => Promise<unknown>): Subcommand => ({
  words,
  run: atTable(tabletop, (at) => handle(at)),
});

export const seatingSubcommands = (tabletop: Tabletop): Subcommand[] => [
  shared(tabletop, commonWords("join"), join),
  shared(tabletop, tabletop.computer ? commonWords("leave") : commonWords("leave-empty"), leaveTable),
  shared(tabletop, commonWords("start"), startGame),
  shared(tabletop, commonWords("table"), bringTableDown),
];

/** All the subcommands of a game that people and computers play in a channel, around its own `moves`. */
export const channelSubcommands = <T extends GameTypes>(
  tabletop: Tabletop<T>,
  own: OwnOptions<T>,
  moves: Subcommand[],
): Subcommand[] => [
  newSubcommand(tabletop, own),
  ...seatingSubcommands(tabletop),
  ...moves,
  ...(tabletop.computer?.explainMove ? [shared(tabletop, commonWords("hint"), giveHint)] : []),
  shared(tabletop, commonWords("replay"), (at) => showReplay(at, null)),
  shared(tabletop, commonWords("end"), endGame),
];
