import { counted } from "../../language.ts";
import type { GameRecords } from "../records.ts";
import { type CuBirds, cubirds } from "./rules/index.ts";
import { cardsIn, countOf } from "./species.ts";

export const records: GameRecords<CuBirds> = {
  report(state, seat) {
    const { result, players, round, options } = cubirds.publicView(state);
    const collection = players[seat]?.collection ?? [];
    const reason = result?.winners.includes(seat) ? result.reason : null;
    return {
      feats: {
        sevenSpecies: Number(reason === "sevenSpecies"),
        twoTrios: Number(reason === "twoTrios"),
        firstRound: Number(reason !== null && options.rules === "standard" && round === 1),
        flamingos: countOf(collection, "flamingo"),
        birds: cardsIn(collection),
      },
    };
  },
  achievements: [
    {
      id: "birdwatcher",
      emoji: "🔭",
      feat: "sevenSpecies",
      threshold: 1,
      name: { en: "Birdwatcher", es: "Ojo de halcón", pt: "Olho de águia" },
      goal: {
        en: (count) => `Win ${counted(count, "game", "games")} with seven species`,
        es: (count) => `Gana ${counted(count, "partida", "partidas")} con siete especies`,
        pt: (count) => `Vença ${counted(count, "partida", "partidas")} com sete espécies`,
      },
    },
    {
      id: "trios",
      emoji: "🪺",
      feat: "twoTrios",
      threshold: 1,
      name: { en: "Full nests", es: "Nidos llenos", pt: "Ninhos cheios" },
      goal: {
        en: (count) => `Win ${counted(count, "game", "games")} with two trios`,
        es: (count) => `Gana ${counted(count, "partida", "partidas")} con dos tríos`,
        pt: (count) => `Vença ${counted(count, "partida", "partidas")} com dois trios`,
      },
    },
    {
      id: "early",
      emoji: "🌅",
      feat: "firstRound",
      threshold: 1,
      name: { en: "Early bird", es: "Ave madrugadora", pt: "Ave madrugadora" },
      goal: {
        en: (count) => `Win ${counted(count, "standard game", "standard games")} in the first round`,
        es: (count) => `Gana ${counted(count, "partida normal", "partidas normales")} en la primera ronda`,
        pt: (count) => `Vença ${counted(count, "partida normal", "partidas normais")} na primeira rodada`,
      },
    },
    {
      id: "flamingos",
      emoji: "🦩",
      feat: "flamingos",
      threshold: 15,
      name: { en: "In the pink", es: "De color de rosa", pt: "Tudo cor-de-rosa" },
      goal: {
        en: (count) => `Collect ${counted(count, "flamingo", "flamingos")}`,
        es: (count) => `Reúne ${counted(count, "flamenco", "flamencos")}`,
        pt: (count) => `Reúna ${counted(count, "flamingo", "flamingos")}`,
      },
    },
    {
      id: "aviary",
      emoji: "🦜",
      feat: "birds",
      threshold: 250,
      name: { en: "Aviary", es: "Pajarera", pt: "Viveiro" },
      goal: {
        en: (count) => `Collect ${counted(count, "bird", "birds")}`,
        es: (count) => `Reúne ${counted(count, "ave", "aves")}`,
        pt: (count) => `Reúna ${counted(count, "ave", "aves")}`,
      },
    },
  ],
};
