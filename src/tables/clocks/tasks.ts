import type { Roost } from "../../roost.ts";
import { end } from "../model/ending.ts";
import { applyMove, catchUp } from "../model/moves.ts";
import { timeOut } from "../model/presence.ts";
import type { Task } from "../model/schedule.ts";
import { type Decided, type Playing, type Table, withPlay } from "../model/table.ts";

/** Does what is due at a table, unless somebody has changed the table first. */
export async function performTask(roost: Roost, table: Table, task: Task): Promise<void> {
  if (task.type === "forget") return roost.tables.forget(table);
  const decided = await decide(roost, table, task);
  const changed = await roost.tables.change(table, (current) =>
    current.version === table.version ? decided : current,
  );
  if (changed?.refusal) throw new Error(`The computer's move was refused: ${JSON.stringify(changed.refusal)}`);
}

async function decide(roost: Roost, table: Table, task: Task): Promise<Decided> {
  const { rules } = roost.tabletops.of(table);
  const playing = table as Playing;
  switch (task.type) {
    case "computerMoves": {
      const move = await roost.computers.choose(playing, task.seat);
      // Against a game's own clock, the computer is as quick as it meant to be, however busy the bot is.
      const madeAt = rules.clock ? Math.max(task.at, playing.play.movedAt) : roost.uptime.now();
      return applyMove(playing, rules, task.seat, move, madeAt);
    }
    case "tick":
      return catchUp(playing, rules, task.at);
    case "urge":
      return withPlay(playing, { urgency: task.urgency });
    case "timeOut":
      return timeOut(playing, rules);
    default:
      return end(table, "idle", roost.uptime.now());
  }
}
