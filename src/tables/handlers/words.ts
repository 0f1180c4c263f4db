import type { Words } from "../../discord/command.ts";
import type { Level } from "../../games/computer.ts";
import type { Localized } from "../../language.ts";
import type { Pace } from "../model/table.ts";

/** The subcommands and options that every game at a table has. */
export const WORDS = {
  new: {
    en: ["new", "Open a lobby in this channel"],
    es: ["nueva", "Abre una sala en este canal"],
    pt: ["nova", "Abre uma sala neste canal"],
  },
  newSolo: {
    en: ["new", "Start a game that only you see"],
    es: ["nueva", "Empieza una partida que solo tú ves"],
    pt: ["nova", "Começa uma partida que só você vê"],
  },
  resume: {
    en: ["resume", "Bring your game back, in any channel"],
    es: ["continuar", "Recupera tu partida, en cualquier canal"],
    pt: ["continuar", "Traz a sua partida de volta, em qualquer canal"],
  },
  giveUp: {
    en: ["end", "Give up your game"],
    es: ["terminar", "Abandona tu partida"],
    pt: ["encerrar", "Desiste da sua partida"],
  },
  join: {
    en: ["join", "Take a seat, or take back the one you left"],
    es: ["unirse", "Toma un asiento o recupera el que dejaste"],
    pt: ["entrar", "Pegue um lugar ou retome o que você deixou"],
  },
  leave: {
    en: ["leave", "Give up your seat; in a running game the computer takes it"],
    es: ["salir", "Deja tu asiento; si la partida ya empezó, lo ocupa la máquina"],
    pt: ["sair", "Deixe o seu lugar; se a partida já começou, o computador assume"],
  },
  leaveEmpty: {
    en: ["leave", "Give up your seat"],
    es: ["salir", "Deja tu asiento"],
    pt: ["sair", "Deixe o seu lugar"],
  },
  start: {
    en: ["start", "Start the game (host)"],
    es: ["empezar", "Empieza la partida (quien organiza)"],
    pt: ["começar", "Começa a partida (quem organiza)"],
  },
  table: {
    en: ["table", "Bring the table down to the bottom of the channel"],
    es: ["mesa", "Trae la mesa al final del canal"],
    pt: ["mesa", "Traz a mesa para o fim do canal"],
  },
  end: {
    en: ["end", "End the game: the host before the start, then a majority or an admin"],
    es: ["terminar", "Termina la partida: quien organiza antes de empezar; luego, la mayoría o un administrador"],
    pt: ["encerrar", "Encerra a partida: quem organiza antes de começar; depois, a maioria ou um administrador"],
  },
  rules: {
    en: ["rules", "Learn the game in a minute"],
    es: ["reglas", "Aprende el juego en un minuto"],
    pt: ["regras", "Aprenda o jogo em um minuto"],
  },
  hint: {
    en: ["hint", "See what the expert would play, and why"],
    es: ["pista", "Mira qué jugaría el experto y por qué"],
    pt: ["dica", "Veja o que o mestre jogaria e por quê"],
  },
  replay: {
    en: ["replay", "Step through this channel's last game, with nothing hidden"],
    es: ["repetición", "Repasa la última partida de este canal, sin nada oculto"],
    pt: ["rever", "Reveja a última partida deste canal, sem nada escondido"],
  },
  computers: {
    en: ["computers", "How many computer players to seat"],
    es: ["máquinas", "Cuántos jugadores controla la máquina"],
    pt: ["computadores", "Quantos jogadores o computador controla"],
  },
  level: {
    en: ["level", "How well the computers play (default: normal)"],
    es: ["nivel", "Qué tan bien juegan las máquinas (por defecto: normal)"],
    pt: ["nível", "Quão bem os computadores jogam (padrão: normal)"],
  },
  pace: {
    en: ["pace", "How long a turn may take (default: live)"],
    es: ["ritmo", "Cuánto puede durar un turno (por defecto: en vivo)"],
    pt: ["ritmo", "Quanto um turno pode durar (padrão: ao vivo)"],
  },
  first: {
    en: ["first", "Who starts (default: a random player)"],
    es: ["primero", "Quién empieza (por defecto: alguien al azar)"],
    pt: ["primeiro", "Quem começa (padrão: por sorteio)"],
  },
  hints: {
    en: ["hints", "Whether players may ask for hints (default: yes)"],
    es: ["pistas", "Si se pueden pedir pistas (por defecto: sí)"],
    pt: ["dicas", "Se é permitido pedir dicas (padrão: sim)"],
  },
} as const satisfies Record<string, Words>;

export const LEVEL_CHOICES: Record<Level, Localized<string>> = {
  easy: { en: "easy", es: "fácil", pt: "fácil" },
  normal: { en: "normal", es: "normal", pt: "normal" },
  expert: { en: "expert", es: "experto", pt: "mestre" },
};

export const PACE_CHOICES: Record<Pace, Localized<string>> = {
  live: { en: "live: 3 minutes a turn", es: "en vivo: 3 minutos por turno", pt: "ao vivo: 3 minutos por turno" },
  relaxed: { en: "relaxed: a day a turn", es: "tranquilo: un día por turno", pt: "tranquilo: um dia por turno" },
  none: { en: "none: no limit", es: "ninguno: sin límite", pt: "nenhum: sem limite" },
};
