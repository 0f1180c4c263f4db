import { type APIComponentInContainer, ButtonStyle } from "discord.js";
import { type Button, type Part, type PrivateScreen, row, rows, separator, text } from "../../discord/screen.ts";
import type { GameTypes, Seat } from "../../games/game.ts";
import { positionFor, stepOf } from "../model/moves.ts";
import type { Play } from "../model/table.ts";
import type { PanelScene } from "../tabletop.ts";
import { afterGameButtons } from "./board.ts";
import { hintsSwitch } from "./lobby.ts";
import type { Stage } from "./stage.ts";
import { narration, obstacleLine, statusLines } from "./status.ts";

/** Where a player is within their panel. It holds until their next step. */
export interface PanelMode {
  focus?: string;
  /** The move that the computer suggested. */
  hint?: unknown;
  more?: boolean;
  /** Whatever one of the game's own handlers wants its panel to show. */
  aside?: unknown;
}

function tableOptions(stage: Stage, user: string): Button[] {
  const { table } = stage;
  const danger = { style: ButtonStyle.Danger } as const;
  if (table.solo) return [stage.button("share", "share", { emoji: "📣" }), stage.button("end", "give-up", danger)];
  return [
    stage.button("table", "show-table", { emoji: "⬇️" }),
    ...(table.host === user ? hintsSwitch(stage) : []),
    stage.button("leave", "leave-game", danger),
    table.votes.includes(user) ? stage.button("stay", "keep-playing") : stage.button("end", "end-game", danger),
  ];
}

function moreComponents(stage: Stage, seat: Seat): APIComponentInContainer[] {
  const { table, texts, look } = stage;
  const display = look.pictures
    ? stage.button("display", "text-only", { emoji: "🔤" }, "text")
    : stage.button("display", "pictures", { emoji: "🖼️" }, "pictures");
  return [
    text(table.solo ? texts("solo-more") : texts("notice-more", { computer: stage.hasComputer })),
    ...rows([display, stage.rulesButton(), ...tableOptions(stage, table.players[seat]?.id ?? "")], 2),
    row(stage.button("panel", "back", { emoji: "↩️" })),
  ];
}

function playPart(stage: Stage, play: Play, seat: Seat, mode: PanelMode, notice: string): Part {
  const { table, tabletop } = stage;
  const { rules } = tabletop;
  const position = positionFor(play, rules, seat);
  const step = stepOf(table, rules, seat);
  const scene: PanelScene<GameTypes> = Object.assign(stage.scene(rules.seatView(position.state, seat)), {
    focus: mode.focus ?? null,
    aside: mode.aside,
    moveId: (move: unknown) => stage.id("move", step, rules.formatMove(move)),
    focusId: (focus: string | null) => stage.id("focus", step, focus ?? ""),
    actionId: (action: string, ...details: (string | number)[]) => stage.id(action, step, ...details),
  });
  const stopped = table.ending !== null && table.ending !== "finished";
  const part = stopped ? tabletop.board(stage.boardScene(play.open.state, false)) : tabletop.panel(scene);
  const deciding = !table.ending && rules.waitingFor(position.state).includes(seat);
  const explained = deciding && mode.hint !== undefined && tabletop.computer?.explainMove?.(mode.hint, scene);
  const advice = explained
    ? [
        text(`💡 ${explained}`),
        row(
          stage.button("move", "play-hint", { style: ButtonStyle.Success }, step, rules.formatMove(mode.hint), "hint"),
        ),
      ]
    : [];
  const hint = deciding && stage.givesHints && table.setup.hints && !explained;
  const footer = table.ending
    ? afterGameButtons(stage)
    : [
        ...(part.footer ?? []),
        ...(hint ? [stage.button("hint", "hint", { emoji: "💡" })] : []),
        stage.button("more", "more", { emoji: "⚙️" }),
      ];
  // The end of a message is what a phone shows, so news goes there.
  const news = [...statusLines(stage, seat), obstacleLine(stage), notice].filter(Boolean);
  const body = [
    ...part.components,
    ...advice,
    separator(),
    ...(news.length > 0 ? [text(...news)] : []),
    row(...footer),
  ];
  const turns = deciding && play.midTurn ? 1 : Math.max(1, table.players.length - 1);
  const story = part.storyAt === undefined ? [] : narration(stage, position, turns, body);
  return { components: body.toSpliced(part.storyAt ?? 0, 0, ...story), picture: part.picture };
}

export function panelScreen(stage: Stage, play: Play, seat: Seat, mode: PanelMode, notice = ""): PrivateScreen {
  const more = mode.more && !stage.table.ending;
  return {
    audience: "private",
    accent: stage.tabletop.accent,
    ...(more ? { components: moreComponents(stage, seat) } : playPart(stage, play, seat, mode, notice)),
  };
}
