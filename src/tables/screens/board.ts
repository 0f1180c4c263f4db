import { type APIComponentInContainer, ButtonStyle } from "discord.js";
import { type Button, button, type Part, type PublicScreen, row, small, text } from "../../discord/screen.ts";
import { votesCast } from "../model/ending.ts";
import type { Play } from "../model/table.ts";
import { lobbyComponents } from "./lobby.ts";
import type { Stage } from "./stage.ts";
import { narration, obstacleLine, statusLines } from "./status.ts";

const TURNS_TOLD = 3;

export const afterGameButtons = (stage: Stage): Button[] => [
  stage.button("rematch", stage.table.solo ? "play-again" : "rematch", { style: ButtonStyle.Success, emoji: "🔁" }),
  ...(stage.table.solo ? [stage.button("share", "share", { emoji: "📣" })] : []),
  stage.button("replay", "replay", { emoji: "🎞️" }),
];

function controls(stage: Stage): Button[] {
  const { table, tabletop, look } = stage;
  if (table.ending) return afterGameButtons(stage);
  return [
    button(stage.id("panel"), tabletop.panelLabel(look.language), {
      style: ButtonStyle.Primary,
      emoji: tabletop.emoji,
    }),
    stage.rulesButton(),
    ...(votesCast(table) > 0 ? [stage.button("end", "agree-to-end", { emoji: "🏳️" }, "vote")] : []),
  ];
}

function gamePart(stage: Stage, play: Play, footnotes: APIComponentInContainer[]): Part {
  const { table, tabletop } = stage;
  const { components, picture, storyAt } = tabletop.board(stage.boardScene(play.open.state, !table.ending));
  const status = [obstacleLine(stage), ...statusLines(stage)].filter(Boolean);
  const body = [
    text(`### ${tabletop.emoji} ${stage.title}`),
    ...components,
    ...(status.length > 0 ? [text(...status)] : []),
    ...footnotes,
    row(...controls(stage)),
  ];
  const story = storyAt === undefined ? [] : narration(stage, play.open, TURNS_TOLD, body);
  return { components: body.toSpliced(1 + (storyAt ?? 0), 0, ...story), picture };
}

/** The table as anyone may see it. It reads only the open position. */
export function boardPart(stage: Stage, footnotes: APIComponentInContainer[] = []): Part {
  const { table, tabletop } = stage;
  if (table.play) return gamePart(stage, table.play, footnotes);
  if (table.ending) return { components: [text(`### ${tabletop.emoji} ${stage.title}`, ...statusLines(stage))] };
  return { components: lobbyComponents(stage) };
}

export const boardScreen = (stage: Stage): PublicScreen => ({
  audience: "public",
  accent: stage.tabletop.accent,
  ...boardPart(stage),
});

/** A solo game as its player shows it to the channel. It is never edited, and has no controls. */
export function sharedScreen(stage: Stage): PublicScreen {
  const { table, tabletop } = stage;
  const { components, picture } = tabletop.board(stage.boardScene(table.play?.open.state, false));
  const heading = text(`### ${tabletop.emoji} ${stage.title} · ${stage.names[0]}`, ...statusLines(stage));
  const invitation = text(small(stage.texts("solo-invitation", { create: stage.mention("new") })));
  return { audience: "public", accent: tabletop.accent, picture, components: [heading, ...components, invitation] };
}
