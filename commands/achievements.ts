import { showAchievements } from "../src/chat/records/achievements.ts";
import { gameOption, routes, suggestGame, withChosenGame } from "../src/chat/records/routing.ts";
import type { Command } from "../src/chat/request.ts";
import { commonWords, definitionOf } from "../src/discord/definitions.ts";

export const achievements: Command = {
  definition: definitionOf(commonWords("achievements"), [gameOption]),
  run: (request) => withChosenGame(request, showAchievements),
  suggest: suggestGame,
  press: routes({ page: showAchievements }),
};
