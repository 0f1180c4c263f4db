import type { Words } from "../../../discord/command.ts";
import type { Localized } from "../../../language.ts";
import type { Options } from "../types.ts";

// biome-ignore format: one language to a line
export const WORDS = {
  party: {
    en: ["party", "Play Party, the board game of dice, stars, duels and minigames"],
    es: ["party", "Juega a Party, el juego de tablero con dados, estrellas, duelos y minijuegos"],
    pt: ["party", "Jogue Party, o jogo de tabuleiro com dados, estrelas, duelos e minijogos"],
  },
  roll: {
    en: ["roll", "Roll the dice and walk"],
    es: ["tirar", "Tira los dados y avanza"],
    pt: ["rolar", "Role os dados e ande"],
  },
  panel: {
    en: ["panel", "Open your own panel, where minigames are played"],
    es: ["panel", "Abre tu propio panel, donde se juegan los minijuegos"],
    pt: ["painel", "Abra o seu painel, onde os minijogos acontecem"],
  },
  straight: {
    en: ["straight", "At a junction, stay on the main path"],
    es: ["recto", "En un cruce, sigue por el camino principal"],
    pt: ["reto", "Em um cruzamento, siga pelo caminho principal"],
  },
  branch: {
    en: ["branch", "At a junction, take the side path"],
    es: ["desviarse", "En un cruce, toma el camino lateral"],
    pt: ["desviar", "Em um cruzamento, pegue o caminho lateral"],
  },
  buy: {
    en: ["buy", "Buy the star that you have reached"],
    es: ["comprar", "Compra la estrella a la que llegaste"],
    pt: ["comprar", "Compre a estrela que você alcançou"],
  },
  pass: {
    en: ["pass", "Walk on without buying the star"],
    es: ["pasar", "Sigue sin comprar la estrella"],
    pt: ["passar", "Siga sem comprar a estrela"],
  },
  ready: {
    en: ["ready", "Start the duel or minigame that is waiting for you"],
    es: ["listo", "Empieza el duelo o minijuego que te espera"],
    pt: ["pronto", "Comece o duelo ou minijogo que espera por você"],
  },
  steal: {
    en: ["steal", "Choose whose coins to steal, when an event lets you"],
    es: ["robar", "Elige a quién robar monedas, cuando un evento te lo permite"],
    pt: ["roubar", "Escolha de quem roubar moedas, quando um evento permitir"],
  },
  from: {
    en: ["from", "The rival's pawn"],
    es: ["a", "La ficha del rival"],
    pt: ["de", "O peão do rival"],
  },
  rounds: {
    en: ["rounds", "How many rounds, 1 to 30 (default: 10)"],
    es: ["rondas", "Cuántas rondas, de 1 a 30 (por defecto: 10)"],
    pt: ["rodadas", "Quantas rodadas, de 1 a 30 (padrão: 10)"],
  },
  junctions: {
    en: ["junctions", "How junctions work (default: choose)"],
    es: ["cruces", "Cómo funcionan los cruces (por defecto: elegir)"],
    pt: ["cruzamentos", "Como os cruzamentos funcionam (padrão: escolher)"],
  },
} as const satisfies Record<string, Words>;

export const JUNCTION_CHOICES: Record<Options["junctions"], Localized<string>> = {
  choose: { en: "choose", es: "elegir", pt: "escolher" },
  switches: { en: "switches", es: "desvíos", pt: "desvios" },
};

/** By seat. */
export const PAWN_CHOICES: Record<string, Localized<string>> = {
  0: { en: "🔴 circle", es: "🔴 círculo", pt: "🔴 círculo" },
  1: { en: "🟦 square", es: "🟦 cuadrado", pt: "🟦 quadrado" },
  2: { en: "🔶 diamond", es: "🔶 rombo", pt: "🔶 losango" },
  3: { en: "💜 heart", es: "💜 corazón", pt: "💜 coração" },
};
