import { counted } from "../../language.ts";
import type { GameRecords } from "../records.ts";
import { formatScore } from "./figures.ts";
import { isRace } from "./rules/clock.ts";
import { ntris } from "./rules/index.ts";
import { levelOf } from "./rules/speed.ts";
import { describeOptions } from "./screens/phrases.ts";
import { type Ntris, type Options, SIZES, TEMPOS, type Well } from "./types.ts";

const TOP_SPEED_LEVEL = 7;

export const contestOf = ({ size, tempo }: Options): string => `${tempo}-${size}`;

const CONTESTS = new Map(TEMPOS.flatMap((tempo) => SIZES.map((size) => [contestOf({ size, tempo }), { size, tempo }])));

export const records: GameRecords<Ntris> = {
  report(match, seat) {
    const well = match.wells[seat] as Well;
    const race = isRace(match);
    return {
      moves: well.locked,
      points: well.score,
      feats: {
        lines: well.lines,
        bonuses: well.bonuses,
        heptominoLines: well.size === 7 ? well.lines : 0,
        topSpeed: Number(well.tempo !== "relaxed" && levelOf(well) >= TOP_SPEED_LEVEL),
        races: Number(race && (ntris.outcome(match)?.winners.includes(seat) ?? false)),
      },
      // Three minutes cannot be compared with a whole game.
      contest: race || well.locked === 0 ? undefined : { id: contestOf(well), score: well.score },
    };
  },
  contests: {
    current: () => [...CONTESTS.keys()],
    title(id, language) {
      const options = CONTESTS.get(id);
      return options ? describeOptions(options, language) : id;
    },
    formatScore,
  },
  achievements: [
    {
      id: "bricklayer",
      emoji: "🧱",
      feat: "lines",
      threshold: 100,
      name: { en: "Bricklayer", es: "Albañil", pt: "Mestre de obras" },
      goal: {
        en: (count) => `Clear ${counted(count, "line", "lines")}`,
        es: (count) => `Completa ${counted(count, "línea", "líneas")}`,
        pt: (count) => `Complete ${counted(count, "linha", "linhas")}`,
      },
    },
    {
      id: "lives",
      emoji: "🐈",
      feat: "bonuses",
      threshold: 9,
      name: { en: "Cat's lives", es: "Vidas de gato", pt: "Vidas de gato" },
      goal: {
        en: (count) => `Earn ${counted(count, "extra life", "extra lives")}`,
        es: (count) => `Gana ${counted(count, "vida extra", "vidas extra")}`,
        pt: (count) => `Ganhe ${counted(count, "vida extra", "vidas extras")}`,
      },
    },
    {
      id: "heptominoes",
      emoji: "🌈",
      feat: "heptominoLines",
      threshold: 7,
      name: { en: "Seventh heaven", es: "Séptimo cielo", pt: "Sétimo céu" },
      goal: {
        en: (count) => `Clear ${counted(count, "line", "lines")} with heptominoes`,
        es: (count) => `Completa ${counted(count, "línea", "líneas")} con heptominós`,
        pt: (count) => `Complete ${counted(count, "linha", "linhas")} com heptaminós`,
      },
    },
    {
      id: "speed",
      emoji: "☄️",
      feat: "topSpeed",
      threshold: 1,
      name: { en: "Terminal velocity", es: "Caída libre", pt: "Queda livre" },
      goal: {
        en: (count) => `Reach level ${TOP_SPEED_LEVEL} against the clock in ${counted(count, "game", "games")}`,
        es: (count) => `Llega al nivel ${TOP_SPEED_LEVEL} con reloj en ${counted(count, "partida", "partidas")}`,
        pt: (count) => `Chegue ao nível ${TOP_SPEED_LEVEL} com relógio em ${counted(count, "partida", "partidas")}`,
      },
    },
    {
      id: "racer",
      emoji: "🏁",
      feat: "races",
      threshold: 3,
      name: { en: "Front runner", es: "En cabeza", pt: "Na dianteira" },
      goal: {
        en: (count) => `Win ${counted(count, "race", "races")}`,
        es: (count) => `Gana ${counted(count, "carrera", "carreras")}`,
        pt: (count) => `Vença ${counted(count, "corrida", "corridas")}`,
      },
    },
  ],
};
