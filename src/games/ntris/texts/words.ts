import type { Words } from "../../../discord/command.ts";
import type { Localized } from "../../../language.ts";
import { SIZES, type Tempo } from "../types.ts";
import { TEXTS } from "./index.ts";

export const WORDS = {
  ntris: {
    en: ["ntris", "Stack falling pieces of 1 to 7 cells, alone or in a race"],
    es: ["ntris", "Apila piezas de 1 a 7 celdas, en solitario o en una carrera"],
    pt: ["ntris", "Empilhe peças de 1 a 7 quadrados, sozinho ou em uma corrida"],
  },
  race: {
    en: ["race", "Open a race in this channel: the same pieces for 3 minutes"],
    es: ["carrera", "Abre una carrera en este canal: las mismas piezas durante 3 minutos"],
    pt: ["corrida", "Abre uma corrida neste canal: as mesmas peças por 3 minutos"],
  },
  pause: {
    en: ["pause", "Stop the clock of your own game"],
    es: ["pausa", "Detén el reloj de tu propia partida"],
    pt: ["pausar", "Para o relógio da sua própria partida"],
  },
  end: {
    en: ["end", "Give up your game, or ask to end the race that you are in"],
    es: ["terminar", "Abandona tu partida o pide terminar la carrera en la que estás"],
    pt: ["encerrar", "Desiste da sua partida ou pede para encerrar a corrida em que você está"],
  },
  ranking: {
    en: ["ranking", "See the best scores for a piece size and a tempo"],
    es: ["clasificación", "Mira las mejores puntuaciones de un tamaño de pieza y un ritmo"],
    pt: ["ranking", "Veja as melhores pontuações de um tamanho de peça e um ritmo"],
  },
  size: {
    en: ["size", "How many cells a piece has (default: 4)"],
    es: ["tamaño", "Cuántas celdas tiene una pieza (por defecto: 4)"],
    pt: ["tamanho", "Quantos quadrados tem uma peça (padrão: 4)"],
  },
  tempo: {
    en: ["tempo", "How the clock runs (default: chat)"],
    es: ["ritmo", "Cómo corre el reloj (por defecto: chat)"],
    pt: ["ritmo", "Como o relógio corre (padrão: chat)"],
  },
} as const satisfies Record<string, Words>;

export const SIZE_CHOICES: Record<string, Localized<string>> = Object.fromEntries(
  SIZES.map((size) => [size, { en: TEXTS.en.sizes[size], es: TEXTS.es.sizes[size], pt: TEXTS.pt.sizes[size] }]),
);

export const TEMPO_CHOICES: Record<Tempo, Localized<string>> = {
  chat: { en: "chat: pieces fall slowly", es: "chat: las piezas caen despacio", pt: "chat: as peças caem devagar" },
  relaxed: { en: "relaxed: no clock", es: "tranquilo: sin reloj", pt: "tranquilo: sem relógio" },
  arcade: {
    en: "arcade: full speed, in your browser",
    es: "arcade: a toda velocidad, en tu navegador",
    pt: "arcade: a toda velocidade, no seu navegador",
  },
};
