import { type Command, commonWords, definitionOf } from "../src/discord/command.ts";
import { gameOption, routes, showing, suggestGame, withChosenGame } from "../src/players/handlers/routing.ts";
import { award, badgesOf } from "../src/players/model/badges.ts";
import { careerOf, saveCareer } from "../src/players/rankings.ts";
import { achievementsScreen } from "../src/players/screens/achievements.ts";

/** What a lowered threshold has given is announced here, and kept from then on. */
const show = showing(async (desk, game, page) => {
  const { draft, user, games, visit } = desk;
  const awarded = award(await careerOf(draft, user), badgesOf(games, visit.settings), visit.roost.clock.now());
  if (awarded.earned.length > 0) {
    await saveCareer(draft, user, awarded.career);
    await draft.commit();
  }
  return achievementsScreen(desk, awarded, game, page);
});

export const achievements: Command = {
  definition: definitionOf(commonWords("achievements"), [gameOption]),
  run: (visit) => withChosenGame(visit, (game) => show(visit, game)),
  suggest: suggestGame,
  press: routes({ page: show }),
};
