import { type APIComponentInContainer, ButtonStyle } from "discord.js";
import { type Button, type Part, type PrivateScreen, row, rows, separator, text } from "../../discord/screen.ts";
import type { Seat } from "../../games/game.ts";
import { positionFor } from "../model/moves.ts";
import type { Play } from "../model/table.ts";
import { afterGameButtons } from "./board.ts";
import { hintsSwitch } from "./lobby.ts";
import type { Stage } from "./stage.ts";
import { narration, obstacleLine, statusLines } from "./status.ts";

/** Where a player is within their panel. It holds until their next move. */
export interface PanelMode {
  focus?: string;
  /** The move that the computer suggested. */
  hint?: unknown;
  more?: boolean;
}

function moreComponents(stage: Stage, seat: Seat): APIComponentInContainer[] {
  const { table, texts, look } = stage;
  const user = table.players[seat]?.id ?? "";
  const buttons = [
    look.pictures
      ? stage.button("display", "textOnly", { emoji: "🔤" }, "text")
      : stage.button("display", "pictures", { emoji: "🖼️" }, "pictures"),
    stage.rulesButton(),
    stage.button("table", "showTable", { emoji: "⬇️" }),
    ...(table.host === user ? [hintsSwitch(stage)] : []),
    stage.button("leave", "leaveGame", { style: ButtonStyle.Danger }),
    table.votes.includes(user)
      ? stage.button("stay", "keepPlaying")
      : stage.button("end", "endGame", { style: ButtonStyle.Danger }),
  ];
  return [text(texts.notices.more), ...rows(buttons, 2), row(stage.button("panel", "back", { emoji: "↩️" }))];
}

function footer(stage: Stage, deciding: boolean, step: number): Button[] {
  if (stage.table.ending) return afterGameButtons(stage);
  const hint = deciding && stage.table.setup.hints ? [stage.button("hint", "hint", { emoji: "💡" }, step)] : [];
  return [...hint, stage.button("more", "more", { emoji: "⚙️" })];
}

function playPart(stage: Stage, play: Play, seat: Seat, mode: PanelMode, notice: string): Part {
  const { table, tabletop } = stage;
  const { rules } = tabletop;
  const position = positionFor(play, rules, seat);
  const step = table.players[seat]?.step ?? 0;
  const scene = stage.scene(rules.seatView(position.state, seat));
  const stopped = table.ending !== null && table.ending !== "finished";
  const { components, picture } = stopped
    ? tabletop.board(stage.scene(rules.publicView(play.open.state)))
    : tabletop.panel({
        ...scene,
        focus: mode.focus ?? null,
        moveId: (move) => stage.id("move", step, rules.formatMove(move)),
        focusId: (focus) => stage.id("focus", step, focus ?? ""),
      });
  const deciding = !table.ending && rules.waitingFor(position.state).includes(seat);
  const advice =
    deciding && mode.hint !== undefined
      ? [
          text(`💡 ${tabletop.explainMove(mode.hint, scene)}`),
          row(
            stage.button("move", "playHint", { style: ButtonStyle.Success }, step, rules.formatMove(mode.hint), "hint"),
          ),
        ]
      : [];
  // The end of a message is what a phone shows, so news goes there.
  const news = [...statusLines(stage, seat), obstacleLine(stage), notice].filter(Boolean);
  const body = [
    ...components,
    ...advice,
    separator(),
    ...(news.length > 0 ? [text(...news)] : []),
    row(...footer(stage, deciding, step)),
  ];
  const turns = deciding && play.midTurn ? 1 : Math.max(1, table.players.length - 1);
  return { components: [...(mode.focus ? [] : narration(stage, position, turns, body)), ...body], picture };
}

export function panelScreen(stage: Stage, play: Play, seat: Seat, mode: PanelMode, notice = ""): PrivateScreen {
  const more = mode.more && !stage.table.ending;
  return {
    audience: "private",
    accent: stage.tabletop.accent,
    ...(more ? { components: moreComponents(stage, seat) } : playPart(stage, play, seat, mode, notice)),
  };
}
