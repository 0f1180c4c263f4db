import type { Tabletop } from "../../tables/tabletop.ts";
import { think } from "./computer/think.ts";
import { movesAt } from "./computer/timing.ts";
import { ABOUT, records } from "./records.ts";
import { type Party, party } from "./rules/index.ts";
import { board, explainRefusal, panel, reveal } from "./screens/board.ts";
import { TEXTS } from "./screens/phrases.ts";
import { rulesPages } from "./screens/rules.ts";
import { narrate } from "./screens/story.ts";

export const partyTabletop: Tabletop<Party> = {
  id: "party",
  title: ABOUT.text("title"),
  pitch: ABOUT.text("pitch"),
  emoji: "🎲",
  accent: 0xffc531,
  emojis: [],
  rules: party,
  panelLabel: ABOUT.text("panel-label"),
  records,
  computer: { think, inWorker: false, movesAt },
  describeOptions: ({ rounds, junctions }, language) =>
    `${TEXTS.in(language)("rounds", { count: rounds })} · ${TEXTS.in(language)(`junctions-${junctions}`)}`,
  rulesPages,
  board,
  panel,
  reveal,
  narrate,
  explainRefusal,
};
