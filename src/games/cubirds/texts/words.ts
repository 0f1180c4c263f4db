import type { Words } from "../../../discord/command.ts";
import type { Localized } from "../../../language.ts";
import type { RuleSet } from "../types.ts";

export const WORDS = {
  cubirds: {
    en: ["cubirds", "Play CuBirds, the card game of fences and flocks"],
    es: ["cubirds", "Juega a CuBirds, el juego de cartas de vallas y bandadas"],
    pt: ["cubirds", "Jogue CuBirds, o jogo de cartas de cercas e revoadas"],
  },
  hand: {
    en: ["hand", "See your hand and play from it"],
    es: ["mano", "Mira tu mano y juega desde ella"],
    pt: ["mão", "Veja a sua mão e jogue por ela"],
  },
  play: {
    en: ["play", "Lay all your cards of one species at one end of a fence"],
    es: ["jugar", "Pon todas tus cartas de una especie en un extremo de una valla"],
    pt: ["jogar", "Ponha todas as suas cartas de uma espécie em uma ponta de uma cerca"],
  },
  draw: {
    en: ["draw", "Draw 2 cards after capturing nothing"],
    es: ["robar", "Roba 2 cartas si no capturaste nada"],
    pt: ["comprar", "Compre 2 cartas se não capturou nada"],
  },
  pass: {
    en: ["pass", "Decline the draw or the flock. With an empty hand, this ends the round"],
    es: ["pasar", "Renuncia a robar o a la bandada. Con la mano vacía, termina la ronda"],
    pt: ["passar", "Recuse a compra ou a revoada. Com a mão vazia, encerra a rodada"],
  },
  flock: {
    en: ["flock", "Fly a flock into your collection"],
    es: ["bandada", "Lleva una bandada a tu colección"],
    pt: ["revoada", "Leve uma revoada para a sua coleção"],
  },
  species: { en: ["species", "Which birds"], es: ["especie", "Qué aves"], pt: ["espécie", "Quais aves"] },
  fence: {
    en: ["fence", "Which fence, 1 to 4"],
    es: ["valla", "Qué valla, de 1 a 4"],
    pt: ["cerca", "Qual cerca, de 1 a 4"],
  },
  side: { en: ["side", "Left or right"], es: ["lado", "Izquierda o derecha"], pt: ["lado", "Esquerda ou direita"] },
  rules: {
    en: ["rules", "Which rules (default: standard)"],
    es: ["reglas", "Qué reglas (por defecto: normales)"],
    pt: ["regras", "Quais regras (padrão: normais)"],
  },
  reshuffle: {
    en: ["reshuffle", "Shuffle the discards into a new deck (default: yes, but no with simplified rules)"],
    es: ["rebarajar", "Formar un mazo nuevo con los descartes (por defecto: sí, salvo con reglas simplificadas)"],
    pt: ["reembaralhar", "Formar um novo baralho com o descarte (padrão: sim, exceto com regras simplificadas)"],
  },
} as const satisfies Record<string, Words>;

export const RULE_CHOICES: Record<RuleSet, Localized<string>> = {
  standard: { en: "standard", es: "normales", pt: "normais" },
  simplified: { en: "simplified", es: "simplificadas", pt: "simplificadas" },
};
