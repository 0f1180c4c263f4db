import type { Tabletop } from "../../tables/tabletop.ts";
import { think } from "./computer/think.ts";
import { birdEmoji } from "./pictures/index.ts";
import { ABOUT, records } from "./records.ts";
import { type CuBirds, cubirds } from "./rules/index.ts";
import { explainMove, explainRefusal } from "./screens/advice.ts";
import { describeOptions, narrate } from "./screens/phrases.ts";
import { rulesPages, teaser } from "./screens/rules.ts";
import { board, panel } from "./screens/table.ts";
import { SPECIES } from "./species.ts";

export const cubirdsTabletop: Tabletop<CuBirds> = {
  id: "cubirds",
  title: ABOUT.text("title"),
  pitch: ABOUT.text("pitch"),
  emoji: "🐦",
  accent: 0x5db8e8,
  emojis: SPECIES.map((species) => ({ name: species, render: () => birdEmoji(species) })),
  rules: cubirds,
  panelLabel: ABOUT.text("panel-label"),
  records,
  computer: { think, inWorker: true, explainMove },
  describeOptions,
  teaser,
  rulesPages,
  board,
  panel,
  reveal: board,
  narrate,
  explainRefusal,
};
