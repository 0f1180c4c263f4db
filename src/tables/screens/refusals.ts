import { leastSeats } from "../model/lobby.ts";
import { positionFor } from "../model/moves.ts";
import { type Play, type Refusal, seatOf } from "../model/table.ts";
import { NO_SEAT } from "../tabletop.ts";
import type { Stage } from "./stage.ts";

export function refusalText(stage: Stage, refusal: Refusal, user: string): string {
  const { table, tabletop } = stage;
  const { rules } = tabletop;
  const { texts } = stage;
  const seat = seatOf(table, user);
  switch (refusal.refused) {
    case "rule": {
      const { state } = positionFor(table.play as Play, rules, seat);
      return tabletop.explainRefusal(refusal.rule, stage.scene(rules.seatView(state, seat)));
    }
    case "over":
      return texts("refusal-over", { create: stage.mention((!table.solo && tabletop.lobbyCommand) || "new") });
    case "started":
      return seat === NO_SEAT ? texts("refusal-started") : texts("refusal-startedWithYou");
    case "full":
      return texts("refusal-full", { most: rules.maxSeats });
    case "tooFew":
      return texts("refusal-tooFew", { least: leastSeats(rules), computer: stage.hasComputer });
    case "notSeated":
      return table.play ? texts("refusal-notSeated") : texts("refusal-notInLobby");
    case "left":
      return texts("refusal-left", { join: stage.mention("join") });
    case "hostOnly":
      return texts("refusal-hostOnly", { host: stage.names[seatOf(table, table.host)] ?? "" });
    default:
      return texts(`refusal-${refusal.refused}`);
  }
}
