import { type Command, choiceOption, commonWords, definitionOf } from "../src/discord/command.ts";
import { obstaclesOf, stopsPosting } from "../src/discord/permissions.ts";
import type { Visit } from "../src/discord/visit.ts";
import { gameOption, routes, showing, suggestGame, withChosenGame } from "../src/players/handlers/routing.ts";
import { Desk } from "../src/players/screens/desk.ts";
import { historyScreen } from "../src/players/screens/history.ts";
import { serverScreen, sharedCard, statsScreen } from "../src/players/screens/stats.ts";
import { obstacleAdvice } from "../src/tables/screens/status.ts";

const [own, history, server] = [showing(statsScreen), showing(historyScreen), showing(serverScreen)];

async function share(visit: Visit, game?: string): Promise<unknown> {
  const obstacles = obstaclesOf(visit.interaction);
  if (stopsPosting(obstacles)) return visit.reply.tell(obstacleAdvice(obstacles, visit.language));
  const card = await Desk.read(visit, ({ draft }) =>
    sharedCard(new Desk(visit, draft, visit.serverLanguage), game, !obstacles.includes("AttachFiles")),
  );
  return visit.reply.post(card);
}

export const stats: Command = {
  definition: definitionOf(commonWords("stats"), [
    gameOption,
    choiceOption(commonWords("show"), ["own", "history", "server"]),
  ]),
  run(visit) {
    const shown = visit.interaction.options.getString("show");
    if (shown === "history") return history(visit);
    return withChosenGame(visit, (game) => (shown === "server" ? server : own)(visit, game));
  },
  suggest: suggestGame,
  press: routes({ own, history, server, share }),
};
