import type { Seat } from "../../games/game.ts";
import { countTable } from "../../players/counting.ts";
import { forgetTable } from "../../players/history.ts";
import type { Roost } from "../../roost.ts";
import { end } from "../model/ending.ts";
import { applyMove, catchUp } from "../model/moves.ts";
import { timeOut } from "../model/presence.ts";
import { deadlineOf, type Task } from "../model/schedule.ts";
import { type Decided, type Playing, type Table, withPlay, withPlayer } from "../model/table.ts";

/** Does what is due at a table, unless somebody has changed the table first. */
export async function performTask(roost: Roost, table: Table, task: Task): Promise<void> {
  if (task.type === "count") return countTable(roost, table);
  if (task.type === "forget") return forgetTable(roost, table);
  const decided = await decide(roost, table, task);
  const changed = await roost.tables.change(table, (current) =>
    current.version === table.version ? decided : current,
  );
  if (changed?.refusal) throw new Error(`The computer's move was refused: ${JSON.stringify(changed.refusal)}`);
}

/** The computer cannot move before it had the seat, nor during a pause: the next turn would start with its time spent. */
function earliestMove(table: Playing, seat: Seat, now: number): number {
  const tookOver = table.players[seat]?.presence === "covered" ? Math.min(now, deadlineOf(table) ?? now) : 0;
  return Math.max(table.play.movedAt, table.activeAt, tookOver);
}

async function decide(roost: Roost, table: Table, task: Task): Promise<Decided> {
  const { rules } = roost.tabletops.of(table);
  const playing = table as Playing;
  switch (task.type) {
    case "computerMoves": {
      const move = await roost.computers.choose(playing, task.seat);
      const now = roost.uptime.now();
      // Against a game's own clock, the computer is as quick as it meant to be, however busy the bot is.
      const madeAt = rules.clock ? Math.max(task.at, earliestMove(playing, task.seat, now)) : now;
      const coveredMoves = (table.players[task.seat]?.coveredMoves ?? 0) + 1;
      return applyMove(withPlayer(playing, task.seat, { coveredMoves }), rules, task.seat, move, madeAt);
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
