import { counted } from "../../language.ts";
import type { GameRecords } from "../records.ts";
import { contests, dailyScore } from "./daily.ts";
import type { Solitaire } from "./rules/index.ts";
import { publicView } from "./rules/views.ts";

export const records: GameRecords<Solitaire> = {
  contests,
  attempt: ({ daily }) => (daily?.ranked ? daily.day : null),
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
  achievements: [
    {
      id: "patience",
      emoji: "🕯️",
      feat: "unaidedWins",
      threshold: 1,
      name: { en: "Patience", es: "Paciencia", pt: "Paciência de Jó" },
      goal: {
        en: (count) => `Win ${counted(count, "game", "games")} without help`,
        es: (count) => `Gana ${counted(count, "partida", "partidas")} sin ayuda`,
        pt: (count) => `Vença ${counted(count, "partida", "partidas")} sem ajuda`,
      },
    },
    {
      id: "threes",
      emoji: "🎯",
      feat: "drawThreeWins",
      threshold: 3,
      name: { en: "Rule of three", es: "Regla de tres", pt: "Regra de três" },
      goal: {
        en: (count) => `Win ${counted(count, "game", "games")} of draw 3 without help`,
        es: (count) => `Gana ${counted(count, "partida", "partidas")} de 3 en 3 sin ayuda`,
        pt: (count) => `Vença ${counted(count, "partida", "partidas")} de 3 em 3 sem ajuda`,
      },
    },
    {
      id: "onepass",
      emoji: "☄️",
      feat: "onePassWins",
      threshold: 1,
      name: { en: "No second look", es: "A la primera", pt: "De primeira" },
      goal: {
        en: (count) => `Win ${counted(count, "game", "games")} without help or a recycle`,
        es: (count) => `Gana ${counted(count, "partida", "partidas")} sin ayuda y sin reciclar`,
        pt: (count) => `Vença ${counted(count, "partida", "partidas")} sem ajuda e sem reciclar`,
      },
    },
    {
      id: "regular",
      emoji: "📅",
      feat: "dailyWins",
      threshold: 7,
      name: { en: "Daily bread", es: "El pan de cada día", pt: "O pão de cada dia" },
      goal: {
        en: (count) => `Win ${counted(count, "daily deal", "daily deals")} at the ranked attempt`,
        es: (count) => `Gana ${counted(count, "reto diario", "retos diarios")} en el intento clasificatorio`,
        pt: (count) => `Vença ${counted(count, "desafio diário", "desafios diários")} na tentativa valendo`,
      },
    },
    {
      id: "builder",
      emoji: "🏛️",
      feat: "cardsHome",
      threshold: 500,
      name: { en: "Firm foundations", es: "Bases sólidas", pt: "Fundações sólidas" },
      goal: {
        en: (count) => `Bring ${counted(count, "card", "cards")} to the foundations`,
        es: (count) => `Sube ${counted(count, "carta", "cartas")} a las bases`,
        pt: (count) => `Leve ${counted(count, "carta", "cartas")} às fundações`,
      },
    },
  ],
};
