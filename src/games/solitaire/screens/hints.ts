import type { PanelScene } from "../../../kit/game.ts";
import { ButtonStyle, button, type Components, row, text } from "../../../kit/screens.ts";
import type { Solitaire } from "../rules/index.ts";
import { formatMove, type Line, type Play, playsOf } from "../rules/moves.ts";
import type { Advice } from "../solver/advice.ts";
import { cardText, Phrases, TEXTS } from "./phrases.ts";

/** As much of the solver's advice as the player is shown. */
export type Hint =
  { verdict: "winnable" | "unknown"; play: Play; times: number } | Extract<Advice, { verdict: "unwinnable" }>;

/** A line's first play. Turns of the stock in a row are given together. */
export function nextOf(line: Line): { play: Play; times: number } {
  return { play: playsOf(line)[0] as Play, times: /^T+/.exec(line)?.[0].length ?? 1 };
}

export function hintOf(advice: Advice): Hint {
  if (advice.verdict === "winnable") return { verdict: "winnable", ...nextOf(advice.line) };
  return advice.verdict === "unknown" ? { ...advice, times: 1 } : advice;
}

function lostPrompt(scene: PanelScene<Solitaire>, hint: Extract<Hint, { verdict: "unwinnable" }>): Components {
  const t = TEXTS.in(scene.language);
  const { rewind, neverWinnable } = hint;
  const lost = `💡 ${t("hint-lost", { draw: scene.view.draw })}`;
  if (!rewind) return [text(`${lost} ${neverWinnable ? t("hint-never-winnable") : t("hint-no-rewind")}`)];
  const [why, label] = rewind.toDeal
    ? [t("hint-deal-winnable"), t("hint-rewind-to-deal")]
    : [t("hint-rewindable", { count: rewind.count }), t("hint-rewind", { count: rewind.count })];
  const id = scene.actionId("move", formatMove({ type: "undo", count: rewind.count }), "rewind");
  return [text(`${lost} ${why}`), row(button(id, label, { style: ButtonStyle.Success, emoji: "⏪" }))];
}

export function hintPrompt(scene: PanelScene<Solitaire>, hint: Hint): Components {
  if (hint.verdict === "unwinnable") return lostPrompt(scene, hint);
  const say = new Phrases(scene.language);
  const { t } = say;
  const { play, verdict } = hint;
  const other = play.type === "turn" ? t("hint-turn", { times: hint.times }) : t("hint-finish");
  const words =
    play.type === "transfer"
      ? t("hint-move", { move: say.transfer(scene.view.layout, play, cardText).replace(" → ", "\u00a0→\u00a0") })
      : other;
  const known = verdict === "winnable";
  const id = known ? scene.actionId("follow") : scene.actionId("move", formatMove(play), "hint");
  return [
    text(`💡 ${t(`hint-${verdict}`, { play: words })}`),
    row(
      button(id, t("hint-play"), { style: ButtonStyle.Success }),
      known && play.type !== "finish" && button(scene.actionId("follow", "on"), t("hint-and-next")),
    ),
  ];
}
