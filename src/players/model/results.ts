import type { Seat } from "../../games/game.ts";
import type { Report } from "../../games/records.ts";
import { isPerson, type Player, type Table, truePosition } from "../../tables/model/table.ts";
import type { Tabletop } from "../../tables/tabletop.ts";

/** What one game adds to one person's records. */
export interface Result extends Report {
  seat: Seat;
  user: string;
  won: boolean;
  /** They left, or the computer did their playing. */
  forfeited: boolean;
  points: number;
  moves: number;
  time: number;
}

const forfeits = ({ presence, moves, coveredMoves = 0 }: Player): boolean =>
  presence === "left" || presence === "away" || coveredMoves > moves / 2;

/** Each person's result at a table that has ended; none if it counts for nobody. */
export function resultsOf(table: Table, { rules, records }: Tabletop): Result[] {
  const { play, ending, solo } = table;
  if (!play || (ending !== "finished" && ending !== "deserted")) return [];
  const { state } = truePosition(play);
  const outcome = rules.outcome(state);
  return table.players.flatMap((player, seat): Result[] => {
    const report = records.report(state, seat);
    const moves = Math.max(0, (report.moves ?? player.moves) - (player.coveredMoves ?? 0));
    if (!isPerson(player) || (solo && ending === "deserted" && moves === 0)) return [];
    const forfeited = forfeits(player);
    const won = !forfeited && (outcome?.winners.includes(seat) ?? false);
    // At a table, what a forfeited seat achieved may be the computer's doing.
    const own: Report = forfeited && !solo ? { feats: {} } : { points: outcome?.points[seat], ...report };
    const points = own.points ?? 0;
    return [{ ...own, seat, user: player.id, won, forfeited, points, moves, time: play.played }];
  });
}
