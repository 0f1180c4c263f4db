import type { Tabletop } from "../../tables/tabletop.ts";
import { records } from "./records.ts";
import { REFRESH } from "./rules/clock.ts";
import { ntris } from "./rules/index.ts";
import { board, still } from "./screens/board.ts";
import { panel } from "./screens/panel.ts";
import { describeOptions } from "./screens/phrases.ts";
import { rulesPages } from "./screens/rules.ts";
import { TEXTS } from "./texts/index.ts";
import type { Ntris } from "./types.ts";

export const ntrisTabletop: Tabletop<Ntris> = {
  id: "ntris",
  title: { en: "N-tris", es: "N-tris", pt: "N-tris" },
  pitch: {
    en: "Stack falling pieces of 1 to 7 cells. Play alone, or race friends on the same pieces for 3 minutes.",
    es: "Apila piezas de 1 a 7 celdas. Juega en solitario, o compite 3 minutos con las mismas piezas que tus amigos.",
    pt: "Empilhe peças de 1 a 7 quadrados. Jogue sozinho, ou dispute 3 minutos com as mesmas peças que seus amigos.",
  },
  emoji: "🧱",
  accent: 0xb088ff,
  emojis: [],
  rules: ntris,
  records,
  panelLabel: { en: "My board", es: "Mi tablero", pt: "Meu tabuleiro" },
  refreshEvery: REFRESH,
  turnless: true,
  lobbyCommand: "race",
  describeOptions,
  rulesPages,
  board,
  panel,
  reveal: still,
  narrate: () => [],
  explainRefusal: (refusal, { language }) => TEXTS[language].refusals[refusal],
};
