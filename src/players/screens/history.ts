import { type PrivateScreen, row, small, text } from "../../discord/screen.ts";
import { inertText } from "../../discord/user-text.ts";
import { KEPT_AFTER_END } from "../../tables/model/schedule.ts";
import type { Player, Table } from "../../tables/model/table.ts";
import { TABLE_TEXTS } from "../../tables/texts/index.ts";
import { DAY } from "../../time/clock.ts";
import { shownIn, tablesAt } from "../history.ts";
import { keys } from "../ledger/keys.ts";
import { Ladder } from "../ledger/ladder.ts";
import type { Mark } from "../model/tally.ts";
import { duration, timestamp } from "../texts/formats.ts";
import { type Components, type Desk, pageOf, section } from "./desk.ts";
import { playerName, ratingChange } from "./tally.ts";

/** Five tables of five long names still fit in a message. */
export const TABLES_PER_PAGE = 5;

export const nameAt = ({ language }: Desk, player: Player): string => playerName(player, language, inertText);

function markLine(desk: Desk, player: Player, mark: Mark): string {
  const { texts } = desk;
  const result = mark.won
    ? `🏅 **${texts("history-won")}**`
    : mark.forfeited
      ? texts("history-forfeited")
      : texts("history-lost");
  const rating = mark.rating && player.id === desk.user ? ` · ${ratingChange(mark.rating)}` : "";
  return `${nameAt(desk, player)}: ${result} · ${texts("history-score", { points: mark.points, moves: mark.moves })}${rating}`;
}

function resultLines(desk: Desk, { players, tally, ending, solo }: Table): string[] {
  const counted = players.flatMap((player, seat) => {
    const mark = tally?.marks[seat];
    return mark ? markLine(desk, player, mark) : [];
  });
  const others = players.filter((_, seat) => !tally?.marks[seat]).map((player) => nameAt(desk, player));
  if (counted.length > 0) return others.length > 0 ? [...counted, small(`🤖 ${others.join(", ")}`)] : counted;
  const why = ending && ending !== "finished" && !solo ? `${TABLE_TEXTS.in(desk.language)(`ending-${ending}`)} ` : "";
  return [others.join(", "), small(why + desk.texts("history-uncounted"))];
}

function entryOf(desk: Desk, table: Table): Components[number] {
  const when = `${timestamp(table.tally?.at ?? 0, "R")} · ${duration(desk.texts, table.play?.played ?? 0)}`;
  const lines = [`**${desk.titleOf(desk.game(table.game))}** · ${when}`, ...resultLines(desk, table)];
  if (table.solo && table.host !== desk.user) return text(...lines);
  return section(desk.button(`${table.game}:${table.id}:replay`, "replay"), ...lines);
}

/** One page of a list of ended games, newest first, with its pager. */
export async function endedGames(
  desk: Desk,
  key: string,
  id: string,
  wanted?: string,
): Promise<{ count: number; list: Components }> {
  const { roost, scope } = desk.visit;
  const ladder = new Ladder(desk.draft, key);
  const count = await shownIn(ladder);
  const page = pageOf(wanted, count, TABLES_PER_PAGE);
  const tables = await tablesAt(roost, scope, await ladder.slice(page.start, page.end));
  const note = text(
    count === 0 && desk.texts("history-none"),
    small(desk.texts("history-kept", { days: KEPT_AFTER_END / DAY })),
  );
  return { count, list: [...tables.map((table) => entryOf(desk, table)), note, ...desk.pager(id, page)] };
}

export async function historyScreen(desk: Desk, page?: string): Promise<PrivateScreen> {
  const { list } = await endedGames(desk, keys.history(desk.user), "stats:history", page);
  return desk.screen([text(`## 🎞️ ${desk.texts("history-title")}`), ...list, row(desk.link("stats"))]);
}
