import type { Words } from "../../../discord/command.ts";
import type { Localized } from "../../../language.ts";
import type { Draw } from "../rules/layout.ts";
import type { Options } from "../rules/state.ts";

export const WORDS = {
  solitaire: {
    en: ["solitaire", "Play Klondike solitaire, with deals that can be won"],
    es: ["solitario", "Juega al solitario Klondike, con repartos que tienen solución"],
    pt: ["paciência", "Jogue paciência Klondike, com jogos que têm solução"],
  },
  daily: {
    en: ["daily", "Play today's deal, the same for everyone: one ranked attempt"],
    es: ["diario", "Juega el reto de hoy, igual para todos: un intento clasificatorio"],
    pt: ["diário", "Jogue o desafio de hoje, igual para todos: uma tentativa valendo"],
  },
  ranking: {
    en: ["ranking", "See this server's ranking for today's deal"],
    es: ["clasificación", "Mira la clasificación de este servidor en el reto de hoy"],
    pt: ["classificação", "Veja a classificação deste servidor no desafio de hoje"],
  },
  move: {
    en: ["move", "Move cards, by pile number or by name"],
    es: ["mover", "Mueve cartas, por número de pila o por nombre"],
    pt: ["mover", "Mova cartas, pelo número da pilha ou pelo nome"],
  },
  turn: {
    en: ["turn", "Turn the stock, or take the waste back if it is empty"],
    es: ["robar", "Roba del mazo, o recicla el descarte si está vacío"],
    pt: ["comprar", "Compre do monte, ou recicle o descarte se ele estiver vazio"],
  },
  undo: {
    en: ["undo", "Take back your last move"],
    es: ["deshacer", "Deshaz tu última jugada"],
    pt: ["desfazer", "Desfaça a sua última jogada"],
  },
  hint: {
    en: ["hint", "See the next move of a win, or learn that there is none"],
    es: ["pista", "Mira la siguiente jugada de una victoria, o si ya no la hay"],
    pt: ["dica", "Veja a próxima jogada de uma vitória, ou se não há mais nenhuma"],
  },
  switch: {
    en: ["switch", "Change how many cards you draw in this game"],
    es: ["cambiar", "Cambia cuántas cartas robas en esta partida"],
    pt: ["trocar", "Troque quantas cartas você compra nesta partida"],
  },
  restart: {
    en: ["restart", "Start the same deal again; a loss once you have moved"],
    es: ["reiniciar", "Empieza de nuevo el mismo reparto; es una derrota si ya jugaste"],
    pt: ["reiniciar", "Recomece com as mesmas cartas; é derrota se você já jogou"],
  },
  from: {
    en: ["from", "A card such as 7s, or a pile: 1 stock, 2 waste, 3-6 foundations, 7-13 columns"],
    es: ["desde", "Una carta como 7p, o una pila: 1 mazo, 2 descarte, 3-6 bases, 7-13 columnas"],
    pt: ["de", "Uma carta como 7e, ou uma pilha: 1 monte, 2 descarte, 3-6 fundações, 7-13 colunas"],
  },
  to: {
    en: ["to", "The card to put it on, or a pile from 1 to 13"],
    es: ["hacia", "La carta sobre la que va, o una pila de 1 a 13"],
    pt: ["para", "A carta sobre a qual vai, ou uma pilha de 1 a 13"],
  },
  count: {
    en: ["count", "How many cards (default: as many as fit)"],
    es: ["cantidad", "Cuántas cartas (por defecto: las que encajen)"],
    pt: ["quantidade", "Quantas cartas (padrão: as que couberem)"],
  },
  draw: {
    en: ["draw", "How many cards to turn at a time (default: 1)"],
    es: ["robo", "Cuántas cartas se roban cada vez (por defecto: 1)"],
    pt: ["compra", "Quantas cartas comprar de cada vez (padrão: 1)"],
  },
  newDraw: {
    en: ["draw", "How many cards to turn at a time (default: the other number)"],
    es: ["robo", "Cuántas cartas se roban cada vez (por defecto: el otro número)"],
    pt: ["compra", "Quantas cartas comprar de cada vez (padrão: o outro número)"],
  },
  deal: {
    en: ["deal", "Which deals (default: winnable)"],
    es: ["reparto", "Qué repartos (por defecto: con solución)"],
    pt: ["jogo", "Quais jogos (padrão: com solução)"],
  },
  auto: {
    en: ["auto", "Send safe cards to the foundations automatically (default: yes)"],
    es: ["auto", "Subir las cartas seguras a las bases automáticamente (por defecto: sí)"],
    pt: ["auto", "Subir as cartas seguras para as fundações automaticamente (padrão: sim)"],
  },
} as const satisfies Record<string, Words>;

export const DRAW_CHOICES: Record<Draw, Localized<string>> = {
  1: { en: "1", es: "1", pt: "1" },
  3: { en: "3", es: "3", pt: "3" },
};

export const DEAL_CHOICES: Record<Options["deal"], Localized<string>> = {
  winnable: { en: "winnable", es: "con solución", pt: "com solução" },
  any: { en: "any", es: "cualquiera", pt: "qualquer" },
};
