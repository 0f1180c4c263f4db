import { type Command, definitionOf } from "../src/discord/command.ts";
import { gameOption, routes, showing, suggestGame, withChosenGame } from "../src/players/handlers/routing.ts";
import { achievementsScreen } from "../src/players/screens/achievements.ts";
import { WORDS } from "../src/players/texts/words.ts";

const show = showing(achievementsScreen);

export const achievements: Command = {
  definition: definitionOf(WORDS.achievements, [gameOption]),
  run: (visit) => withChosenGame(visit, (game) => show(visit, game)),
  suggest: suggestGame,
  press: routes({ page: show }),
};
