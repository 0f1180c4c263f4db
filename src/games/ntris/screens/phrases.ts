import type { Display } from "../../../kit/game.ts";
import { gallery, type Part, text } from "../../../kit/screens.ts";
import { catalogue, type Language } from "../../../kit/texts.ts";
import { clockFace, formatScore } from "../figures.ts";
import { playerPicture } from "../pictures/index.ts";
import { placed, ROWS, widthOf } from "../rules/grid.ts";
import { boundsOf } from "../rules/pieces.ts";
import { levelOf } from "../rules/speed.ts";
import type { Options, PublicView, WellView } from "../types.ts";
import { wellText } from "./text-grid.ts";

export const TEXTS = catalogue("ntris");

export function describeOptions({ size, tempo }: Options, language: Language): string {
  const t = TEXTS.in(language);
  return `${t(`size-${size}`)} · ${t(`tempo-${tempo}`)}`;
}

export function statsLine(well: WellView, language: Language): string {
  const t = TEXTS.in(language);
  return `⭐ **${formatScore(well.score, language)}** · ${t("stats-lines", { count: well.lines })} · ${t("stats-level", { level: levelOf(well) })} · ❤️ ${well.lives}`;
}

export function finalStats({ options, played }: PublicView, well: WellView, language: Language): string {
  const time = clockFace(options.tempo === "relaxed" ? played : well.time);
  return TEXTS.in(language)("stats-final", {
    score: formatScore(well.score, language),
    lines: well.lines,
    level: levelOf(well),
    time,
  });
}

function altText(well: WellView, language: Language): string {
  const { left, top, width } = boundsOf(placed(well.piece));
  const heights = Array.from({ length: widthOf(well.rows) }, (_, x) => {
    const highest = well.rows.findIndex((row) => row[x] !== ".");
    return highest < 0 ? 0 : ROWS - highest;
  });
  const t = TEXTS.in(language);
  return (
    t("alt-stack", { heights: heights.join(", ") }) +
    (well.over ? "" : ` ${t("alt-piece", { from: left + 1, to: left + width, row: top + 1 })}`)
  );
}

/** One well, as a picture or as text. */
export function wellPart({ pictures, language }: Display, well: WellView, paused: boolean): Part {
  if (!pictures) return { components: [text(wellText(well, TEXTS.in(language)("next")))] };
  const picture = playerPicture(well, paused);
  return { components: [gallery(picture, altText(well, language))], picture };
}
