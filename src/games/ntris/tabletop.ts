import type { Tabletop } from "../../tables/tabletop.ts";
import { ABOUT, records } from "./records.ts";
import { REFRESH } from "./rules/clock.ts";
import { ntris } from "./rules/index.ts";
import { board, still } from "./screens/board.ts";
import { panel } from "./screens/panel.ts";
import { describeOptions, TEXTS } from "./screens/phrases.ts";
import { rulesPages } from "./screens/rules.ts";
import type { Ntris } from "./types.ts";

export const ntrisTabletop: Tabletop<Ntris> = {
  id: "ntris",
  title: ABOUT.text("title"),
  pitch: ABOUT.text("pitch"),
  emoji: "🧱",
  accent: 0xb088ff,
  emojis: [],
  rules: ntris,
  records,
  panelLabel: ABOUT.text("panel-label"),
  refreshEvery: REFRESH,
  turnless: true,
  lobbyCommand: "race",
  describeOptions,
  rulesPages,
  board,
  panel,
  reveal: still,
  narrate: () => [],
  explainRefusal: (refusal, { language }) => TEXTS.in(language)(`refusal-${refusal}`),
};
