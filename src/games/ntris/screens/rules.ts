import type { Look } from "../../../discord/installation.ts";
import { small, text } from "../../../discord/screen.ts";
import type { RulesPage } from "../../../tables/tabletop.ts";
import { namedSeed } from "../../seeds.ts";
import { entering } from "../rules/grid.ts";
import { ntris, WINNING_LEVEL } from "../rules/index.ts";
import { shapesOfSize } from "../rules/pieces.ts";
import { TEXTS } from "../texts/index.ts";
import type { WellView } from "../types.ts";
import { wellPart } from "./phrases.ts";
import { GLYPHS } from "./text-grid.ts";

const STACK = ["5.......22", "555...3322", "6644.33711"];

/** A T above the gap that it fills. */
function example(): WellView {
  const [empty] = ntris.publicView(ntris.setup({ size: 4, tempo: "chat" }, 1, namedSeed("example"))).wells as [
    WellView,
  ];
  const rows = [...empty.rows.slice(STACK.length), ...STACK];
  const piece = { ...entering(rows, { shape: shapesOfSize(4)[5] as number, colour: 0 }), turn: 2, x: 3, y: 5 };
  return { ...empty, rows, piece, score: 1480 };
}

export function rulesPages(look: Look): RulesPage[] {
  const { rules } = TEXTS[look.language];
  const mention = (subcommand: string): string => look.app.mention(`ntris ${subcommand}`);
  const { components, picture } = wellPart(look, example(), false);
  const basics = [
    text(rules.goal),
    ...components,
    text(small(look.pictures ? rules.pictureKey : rules.textKey(GLYPHS))),
    text(...rules.steps),
    text(rules.start(mention("new"), mention("race"))),
  ];
  return [
    { title: rules.basics, part: { components: basics, picture } },
    { title: rules.scoring, part: { components: [text(...rules.details(WINNING_LEVEL))] } },
    { title: rules.tempos, part: { components: [text(...rules.tempoList)] } },
  ];
}
