import { type Command, choiceOption, definitionOf } from "../src/discord/command.ts";
import { gameOption, routes, showing, suggestGame, withChosenGame } from "../src/players/handlers/routing.ts";
import { OVERALL } from "../src/players/model/career.ts";
import { MEASURES } from "../src/players/rankings.ts";
import { Desk } from "../src/players/screens/desk.ts";
import { rankingScreen } from "../src/players/screens/ranking.ts";
import { localized } from "../src/players/texts/formats.ts";
import { WORDS } from "../src/players/texts/words.ts";

const BY = Object.fromEntries(
  MEASURES.map((measure) => [measure, localized(({ ranking }) => ranking.measures[measure])]),
);

const show = showing((desk, game = "", measure = "", page) => rankingScreen(desk, game, measure, page));

export const ranking: Command = {
  definition: definitionOf(WORDS.ranking, [gameOption, choiceOption(WORDS.by, BY)]),
  run: (visit) =>
    withChosenGame(visit, (game) => show(visit, game, visit.interaction.options.getString("by") ?? "wins")),
  suggest: suggestGame,
  press: routes({
    page: show,
    by: show,
    game: (visit, measure = "", game = "") =>
      show(visit, game, game === OVERALL && measure === "rating" ? "wins" : measure),
    open: async (visit, game = "", measure = "") =>
      visit.reply.open(await Desk.read(visit, (desk) => rankingScreen(desk, game, measure))),
  }),
};
