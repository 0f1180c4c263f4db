import { counted } from "../../language.ts";
import type { GameRecords } from "../records.ts";
import type { Party } from "./rules/index.ts";
import { HIGH_SCORE } from "./rules/minigame.ts";
import type { Player } from "./rules/state.ts";

export const records: GameRecords<Party> = {
  // Presses in duels and minigames are not counted as moves.
  report({ players }, seat) {
    const { decisions = 0, ...feats } = (players[seat] as Player).feats;
    return { feats, moves: decisions };
  },
  achievements: [
    {
      id: "stargazer",
      emoji: "⭐",
      feat: "starsBought",
      threshold: 10,
      name: { en: "Star shopper", es: "Cazaestrellas", pt: "Caça-estrelas" },
      goal: {
        en: (count) => `Buy ${counted(count, "star", "stars")}`,
        es: (count) => `Compra ${counted(count, "estrella", "estrellas")}`,
        pt: (count) => `Compre ${counted(count, "estrela", "estrelas")}`,
      },
    },
    {
      id: "duelist",
      emoji: "⚔️",
      feat: "duelsWon",
      threshold: 10,
      name: { en: "Duelist", es: "Duelista", pt: "Duelista" },
      goal: {
        en: (count) => `Win ${counted(count, "duel", "duels")}`,
        es: (count) => `Gana ${counted(count, "duelo", "duelos")}`,
        pt: (count) => `Vença ${counted(count, "duelo", "duelos")}`,
      },
    },
    {
      id: "arcade",
      emoji: "🕹️",
      feat: "minigamesWon",
      threshold: 15,
      name: { en: "Life of the party", es: "El alma de la fiesta", pt: "A alma da festa" },
      goal: {
        en: (count) => `Come first in ${counted(count, "minigame", "minigames")}`,
        es: (count) => `Logra el primer puesto en ${counted(count, "minijuego", "minijuegos")}`,
        pt: (count) => `Fique em primeiro em ${counted(count, "minijogo", "minijogos")}`,
      },
    },
    {
      id: "sharp",
      emoji: "🎯",
      feat: "highScores",
      threshold: 1,
      name: { en: "On a roll", es: "En racha", pt: "Com tudo" },
      goal: {
        en: (count) => `Score ${HIGH_SCORE} or more in ${counted(count, "minigame", "minigames")}`,
        es: (count) => `Haz ${HIGH_SCORE} puntos o más en ${counted(count, "minijuego", "minijuegos")}`,
        pt: (count) => `Faça ${HIGH_SCORE} pontos ou mais em ${counted(count, "minijogo", "minijogos")}`,
      },
    },
    {
      id: "jackpot",
      emoji: "🌠",
      feat: "jackpots",
      threshold: 1,
      name: { en: "Meteor shower", es: "Lluvia de estrellas", pt: "Chuva de estrelas" },
      goal: {
        en: (count) => `Draw the five-star event ${counted(count, "time", "times")}`,
        es: (count) => `Saca el evento de cinco estrellas ${counted(count, "vez", "veces")}`,
        pt: (count) => `Tire o evento de cinco estrelas ${counted(count, "vez", "vezes")}`,
      },
    },
  ],
};
