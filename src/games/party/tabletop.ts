import type { Tabletop } from "../../tables/tabletop.ts";
import { think } from "./computer/think.ts";
import { movesAt } from "./computer/timing.ts";
import { records } from "./records.ts";
import { type Party, party } from "./rules/index.ts";
import { board, explainRefusal, panel, reveal } from "./screens/board.ts";
import { rulesPages } from "./screens/rules.ts";
import { narrate } from "./screens/story.ts";
import { TEXTS } from "./texts/index.ts";

export const partyTabletop: Tabletop<Party> = {
  id: "party",
  title: { en: "Party", es: "Party", pt: "Party" },
  pitch: {
    en: "Roll the dice, chase the star, and beat your friends in duels and minigames. For 2 to 4 players.",
    es: "Tira los dados, persigue la estrella y vence a tus amigos en duelos y minijuegos. De 2 a 4 jugadores.",
    pt: "Role os dados, persiga a estrela e vença seus amigos em duelos e minijogos. De 2 a 4 jogadores.",
  },
  emoji: "🎲",
  accent: 0xffc531,
  emojis: [],
  rules: party,
  panelLabel: { en: "My panel", es: "Mi panel", pt: "Meu painel" },
  records,
  computer: { think, inWorker: false, movesAt },
  describeOptions: ({ rounds, junctions }, language) =>
    `${TEXTS[language].rounds(rounds)} · ${TEXTS[language].junctions[junctions]}`,
  rulesPages,
  board,
  panel,
  reveal,
  narrate,
  explainRefusal,
};
