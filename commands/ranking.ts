import { type Command, choiceOption, commonWords, definitionOf } from "../src/discord/command.ts";
import { gameOption, routes, showing, suggestGame, withChosenGame } from "../src/players/handlers/routing.ts";
import { OVERALL } from "../src/players/model/career.ts";
import { MEASURES } from "../src/players/rankings.ts";
import { Desk } from "../src/players/screens/desk.ts";
import { rankingScreen } from "../src/players/screens/ranking.ts";

const show = showing((desk, game = "", measure = "", page) => rankingScreen(desk, game, measure, page));

export const ranking: Command = {
  definition: definitionOf(commonWords("ranking"), [gameOption, choiceOption(commonWords("by"), MEASURES)]),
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
