import type { Achievement } from "../../games/records.ts";
import { counted } from "../../language.ts";
import type { Totals } from "./career.ts";

type Tier = [threshold: number, emoji: string, en: string, es: string, pt: string];

const family = (feat: keyof Totals, goal: Achievement["goal"], tiers: Tier[]): Achievement[] =>
  tiers.map(([threshold, emoji, en, es, pt], tier) => ({
    id: `${feat}${tier + 1}`,
    emoji,
    feat,
    threshold,
    name: { en, es, pt },
    goal,
  }));

const FAMILIES = [
  family(
    "won",
    {
      en: (count) => `Win ${counted(count, "game", "games")}`,
      es: (count) => `Gana ${counted(count, "partida", "partidas")}`,
      pt: (count) => `Vença ${counted(count, "partida", "partidas")}`,
    },
    [
      [5, "🏅", "Winner", "Sabor a victoria", "Gosto de vitória"],
      [25, "🏆", "Champion", "De campeonato", "De campeonato"],
      [100, "👑", "Ruler of the roost", "Manda en el gallinero", "Manda no poleiro"],
    ],
  ),
  family(
    "points",
    {
      en: (count) => `Score ${counted(count, "point", "points")} in total`,
      es: (count) => `Suma ${counted(count, "punto", "puntos")} en total`,
      pt: (count) => `Some ${counted(count, "ponto", "pontos")} no total`,
    },
    [
      [100, "⭐", "Nest egg", "Grano a grano", "De grão em grão"],
      [2500, "🌟", "Full granary", "Granero lleno", "Celeiro cheio"],
      [50_000, "💎", "Golden goose", "Huevos de oro", "Ovos de ouro"],
    ],
  ),
  family(
    "moves",
    {
      en: (count) => `Make ${counted(count, "move", "moves")} in total`,
      es: (count) => `Haz ${counted(count, "jugada", "jugadas")} en total`,
      pt: (count) => `Faça ${counted(count, "jogada", "jogadas")} no total`,
    },
    [
      [200, "🐣", "Fledgling", "Primer vuelo", "Primeiro voo"],
      [2000, "🕊️", "Frequent flyer", "Horas de vuelo", "Horas de voo"],
      [20_000, "🦅", "Great migration", "Gran migración", "Grande migração"],
    ],
  ),
  family(
    "bestStreak",
    {
      en: (count) => `Win ${counted(count, "game", "games")} in a row`,
      es: (count) => `Gana ${counted(count, "partida seguida", "partidas seguidas")}`,
      pt: (count) => `Vença ${counted(count, "partida seguida", "partidas seguidas")}`,
    },
    [
      [3, "🎩", "Hat trick", "Triplete", "Trinca"],
      [5, "🔥", "On fire", "En racha", "Pegando fogo"],
      [10, "🚀", "Unstoppable", "Imparable", "Imparável"],
    ],
  ),
];

/** The achievements of all games together, easiest tier first. Their feats are a player's overall totals. */
export const MILESTONES: readonly Achievement[] = [0, 1, 2].flatMap((tier) =>
  FAMILIES.flatMap((tiers) => tiers[tier] ?? []),
);
