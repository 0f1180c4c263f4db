import type { Tabletop } from "../../tables/tabletop.ts";
import { ABOUT, records } from "./records.ts";
import { type Solitaire, solitaire } from "./rules/index.ts";
import { board } from "./screens/board.ts";
import { panel } from "./screens/panel.ts";
import { Phrases } from "./screens/phrases.ts";
import { rulesPages } from "./screens/rules.ts";
import { explainRefusal, narrate } from "./screens/story.ts";

export const solitaireTabletop: Tabletop<Solitaire> = {
  id: "solitaire",
  title: ABOUT.text("title"),
  pitch: ABOUT.text("pitch"),
  emoji: "🃏",
  accent: 0x2e9e6f,
  emojis: [],
  rules: solitaire,
  panelLabel: ABOUT.text("panel-label"),
  records,
  describeOptions: (options, language) => new Phrases(language).options(options, options.draw),
  rulesPages,
  board,
  panel,
  // Face-down cards stay so even in a replay: a daily deal is still being played by others.
  reveal: (scene, [view]) => board({ ...scene, view: view ?? scene.view }),
  narrate,
  explainRefusal,
};
