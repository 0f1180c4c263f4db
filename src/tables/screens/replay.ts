import { ButtonStyle } from "discord.js";
import { type Button, LIMITS, menu, type PrivateScreen, row, text } from "../../discord/screen.ts";
import type { Position } from "../model/table.ts";
import type { Stage } from "./stage.ts";
import { narration } from "./status.ts";

export function replayScreen(stage: Stage, turns: readonly Position[], wanted: number): PrivateScreen {
  const { table, tabletop, texts } = stage;
  const { rules } = tabletop;
  const last = turns.length - 1;
  const turn = Math.min(last, Math.max(0, Math.trunc(wanted) || 0));
  const position = turns[turn] as Position;
  const seats = table.players.map((_, seat) => rules.seatView(position.state, seat));
  const { components, picture } = tabletop.reveal(stage.scene(rules.publicView(position.state)), seats);
  const go = (label: "first" | "previous" | "next" | "last", to: number, emoji: string): Button => {
    const style = label === "next" ? ButtonStyle.Primary : ButtonStyle.Secondary;
    return stage.button("replay", label, { emoji, style, disabled: to === turn }, to, label);
  };
  const stride = Math.ceil(last / LIMITS.choices);
  const stops = Array.from({ length: Math.floor(last / stride) || 0 }, (_, index) => (index + 1) * stride);
  const above = [text(turn === 0 ? texts("replay-deal") : texts("replay-title", { turn, turns: last })), ...components];
  return {
    audience: "private",
    accent: tabletop.accent,
    picture,
    components: [
      ...above,
      ...narration(stage, position, 1, above),
      row(go("previous", Math.max(0, turn - 1), "◀️"), go("next", Math.min(last, turn + 1), "▶️")),
      row(go("first", 0, "⏮️"), go("last", last, "⏭️")),
      ...(stops.length > 0
        ? [
            menu(
              stage.id("replay", "menu"),
              texts("replay-jump"),
              stops.map((stop) => ({ value: String(stop), label: texts("replay-turn", { turn: stop }) })),
            ),
          ]
        : []),
    ],
  };
}
