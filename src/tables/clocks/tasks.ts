import type { Roost } from "../../roost.ts";
import { end } from "../model/ending.ts";
import { applyMove } from "../model/moves.ts";
import { timeOut } from "../model/presence.ts";
import type { Task } from "../model/schedule.ts";
import { type Decided, isHere, isPlaying, type Playing, type Table, withPlay } from "../model/table.ts";

/** Does what is due at a table, unless somebody has changed the table first. */
export async function performTask(roost: Roost, table: Table, task: Task): Promise<void> {
  if (task.type === "forget") return roost.tables.forget(table);
  const decided = await decide(roost, table, task);
  const changed = await roost.tables.change(table, (current) =>
    current.version === table.version ? decided : current,
  );
  if (changed?.refusal) throw new Error(`The computer's move was refused: ${JSON.stringify(changed.refusal)}`);
  // The computer finishes its turn at once, so the turn is shown whole.
  if (changed && !computerIsMidTurn(changed.table, task)) roost.delivery.publish(changed.table);
}

function computerIsMidTurn(table: Table, task: Task): boolean {
  if (!isPlaying(table)) return false;
  const player = task.type === "computerMoves" && table.players[task.seat];
  return table.play.midTurn && Boolean(player && !isHere(player));
}

async function decide(roost: Roost, table: Table, task: Task): Promise<Decided> {
  const { rules } = roost.tabletops.of(table);
  const playing = table as Playing;
  switch (task.type) {
    case "computerMoves": {
      const move = await roost.computers.choose(playing, task.seat);
      return applyMove(playing, rules, task.seat, move, roost.uptime.now());
    }
    case "urge":
      return withPlay(playing, { urgency: task.urgency });
    case "timeOut":
      return timeOut(playing, rules);
    default:
      return end(table, "idle", roost.uptime.now());
  }
}
