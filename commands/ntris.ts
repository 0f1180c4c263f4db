import { choiceOption, type Subcommand } from "../src/discord/command.ts";
import { newGame, optionsOf, raceOrSolo, showGame, showMore, switchClock } from "../src/games/ntris/handlers.ts";
import { contestOf } from "../src/games/ntris/records.ts";
import { ntrisTabletop as tabletop } from "../src/games/ntris/tabletop.ts";
import { type Ntris, SIZES, TEMPOS, type Tempo } from "../src/games/ntris/types.ts";
import { contestScreen } from "../src/players/contests.ts";
import { seatingSubcommands } from "../src/tables/handlers/channel-commands.ts";
import { type GameCommand, gameCommand, type Options } from "../src/tables/handlers/game-command.ts";
import { openTable, rematch } from "../src/tables/handlers/opening.ts";
import type { Press } from "../src/tables/handlers/presses.ts";
import { endGame } from "../src/tables/handlers/seating.ts";
import { atSoloTable, giveUp, soloParts } from "../src/tables/handlers/solo.ts";
import { isPlaying } from "../src/tables/model/table.ts";
import { catalogue } from "../src/texts/catalogue.ts";

const { words } = catalogue("ntris-commands");

const readOptions = (options: Options): Ntris["options"] => ({
  size: SIZES.find((size) => String(size) === options.getString("size")) ?? 4,
  tempo: TEMPOS.find((tempo) => tempo === options.getString("tempo")) ?? "chat",
});

const size = choiceOption(words("size"), SIZES);
const solo = soloParts(tabletop, { options: [], readOptions });

const race: Subcommand = {
  words: words("race"),
  options: [size],
  run: (visit) =>
    openTable(visit, tabletop, {
      computers: [],
      setup: { options: readOptions(visit.interaction.options), pace: "none", hints: false, first: null },
    }),
};

const showRanking: Subcommand["run"] = async (visit) =>
  visit.reply.open(await contestScreen(visit, tabletop, contestOf(readOptions(visit.interaction.options))));

const presses: Record<string, Press> = {
  panel: showGame,
  more: showMore,
  pause: (at) => switchClock(at, "pause"),
  resume: (at) => switchClock(at, "resume"),
  share: (at, ...rest) => (at.table.solo ? solo.presses.share(at, ...rest) : at.visit.tellOutdated()),
  end: (at, [as]) => (at.table.solo ? giveUp(at) : endGame(at, as === "vote")),
  rematch(at) {
    if (at.table.solo) return newGame(at.visit, optionsOf(at.table));
    return at.table.ending ? rematch(at.visit, at.table, tabletop) : at.refuse({ refused: "started" });
  },
};

function commandWith(tempos: readonly Tempo[]): GameCommand {
  const options = [size, choiceOption(words("tempo"), tempos)];
  const subcommands: Subcommand[] = [
    { ...solo.subcommands.new, options, run: (visit) => newGame(visit, readOptions(visit.interaction.options)) },
    { ...solo.subcommands.resume, run: raceOrSolo(isPlaying, showGame, atSoloTable(tabletop, showGame)) },
    { words: words("pause"), run: atSoloTable(tabletop, (at) => switchClock(at, "pause")) },
    {
      words: words("end"),
      run: raceOrSolo(
        () => true,
        (at) => endGame(at),
        solo.subcommands.end.run,
      ),
    },
    race,
    ...seatingSubcommands(tabletop),
    { words: words("ranking"), options, run: showRanking },
  ];
  return gameCommand(tabletop, words("ntris"), subcommands, presses);
}

export const ntris: GameCommand = {
  ...commandWith(["chat", "relaxed"]),
  site: {
    definition: commandWith(TEMPOS).definition,
    // Loaded only where pages are served.
    serve: async (app, bot) => (await import("../src/games/ntris/arcade/routes.ts")).serveArcade(app, bot),
  },
};
