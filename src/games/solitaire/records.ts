import type { GameRecords } from "../../kit/game.ts";
import { achievementsOf, catalogue } from "../../kit/texts.ts";
import { contests, dailyScore } from "./daily.ts";
import type { Solitaire } from "./rules/index.ts";
import { publicView } from "./rules/views.ts";

export const ABOUT = catalogue("solitaire-about");

export const records: GameRecords<Solitaire> = {
  contests,
  attempt: ({ daily }) => (daily ? { contest: daily.day, ranked: daily.ranked } : null),
  report(state) {
    const view = publicView(state);
    const { options, assisted, moves } = view;
    const unaided = view.result === "won" && !assisted;
    const day = !assisted && moves > 0 && options.daily?.ranked && options.daily.day;
    return {
      moves,
      points: view.score,
      assisted,
      ...(day && { contest: { id: day, score: dailyScore(view) } }),
      feats: {
        unaidedWins: Number(unaided),
        drawThreeWins: Number(unaided && options.draw === 3),
        onePassWins: Number(unaided && state.now.recycles === 0),
        dailyWins: Number(unaided && Boolean(day)),
        cardsHome: view.home,
      },
    };
  },
  pointTiers: [5000, 25_000, 125_000],
  achievements: achievementsOf(ABOUT, [
    { id: "patience", emoji: "🕯️", feat: "unaidedWins", threshold: 1 },
    { id: "threes", emoji: "🎯", feat: "drawThreeWins", threshold: 3 },
    { id: "onepass", emoji: "☄️", feat: "onePassWins", threshold: 1 },
    { id: "regular", emoji: "📅", feat: "dailyWins", threshold: 7 },
    { id: "builder", emoji: "🏛️", feat: "cardsHome", threshold: 500 },
  ]),
};
