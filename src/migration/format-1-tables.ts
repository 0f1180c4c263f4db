import { type Posted, postedKey } from "../chat/delivery/channel.ts";
import { type Obstacle, stopsPosting } from "../discord/installation.ts";
import type { Game } from "../kit/game.ts";
import type { ServerAchievement } from "../records/achievements.ts";
import { OVERALL } from "../records/career.ts";
import type { ResultRow } from "../records/records.ts";
import { flag } from "../store/schema.ts";
import { end, leave, withoutTrace } from "../tables/ending.ts";
import { nextTask } from "../tables/schedule.ts";
import { isPerson, isPlaying, isRefusal, type Standing, type Table, truePosition, withPlay } from "../tables/table.ts";
import type { Language } from "../texts/catalogue.ts";

/** What a game did to one person's records. */
interface Mark {
  won: boolean;
  forfeited: boolean;
  points: number;
  moves: number;
  rating?: [before: number, after: number];
  contest?: { id: string; place: number; of: number };
  earned: { emoji: string; name: { en: string } }[];
}

export interface OldTable extends Omit<Table, "standings" | "unheard" | "unreachable" | "hostSeenAt" | "changedAt"> {
  language: Language;
  obstacles: Obstacle[];
  /** Set once it has been counted. A computer has no mark, and nor has anyone in a game that counts for nobody. */
  tally?: { at: number; marks: (Mark | null)[] };
  /** Its last change has been shown. */
  parked: boolean;
  handled: unknown;
  alarm: unknown;
}

/** What a table's conversion needs to know beyond the table. */
export interface Context {
  /** Its server's clock. */
  now: number;
  /** Asks the table's game. If that is unknown or throws, the answer is nothing. */
  ask<T>(question: (game: Game) => T): T | undefined;
  /** Those seated who have erased their data. */
  erased: string[];
}

/** It throws on anything but a number, which PostgreSQL would refuse only later, and for the whole migration. */
export function whole(value: number): number {
  if (!Number.isSafeInteger(Math.floor(value)) || value === null) throw new TypeError(`${value} is no number`);
  return Math.floor(value);
}

/** Nobody wins or loses a counted game anew, even where today's rules would give a leaver's win to the runner-up. */
function countedStandings({ players, play, ending, solo, tally }: OldTable, { ask }: Context): Table["standings"] {
  if (!play || !tally || (ending !== "finished" && !tally.marks.some(Boolean))) return [];
  const { marks } = tally;
  const outcome = ending === "finished" ? ask(({ rules }) => rules.outcome(truePosition(play).state)?.places) : [];
  const places = players.map((_, seat) => outcome?.[seat] ?? 2);
  const staying = places.filter((_, seat) => !marks[seat]?.forfeited);
  const closedUp = places.map((place) => 1 + staying.filter((other) => other < place).length);
  const promotes = marks.some((mark, seat) => mark && !mark.forfeited && !mark.won && closedUp[seat] === 1);
  const kept = outcome && !promotes ? closedUp : places;
  const last = Math.max(2, promotes ? players.length : staying.length + 1);
  return players.map(({ presence }, seat): Standing | null => {
    const [mark, place] = [marks[seat], kept[seat] as number];
    if (!mark) return ending === "finished" ? { place } : null;
    if (!mark.forfeited) return { place: mark.won ? 1 : Math.max(2, place) };
    return { place: last, forfeit: solo ? "resigned" : presence === "left" ? "left" : "absent" };
  });
}

export function convertTable(old: OldTable, context: Context): Table {
  const { language, obstacles, tally, parked, handled, alarm, ...kept } = old;
  const { now, ask, erased } = context;
  const { setup, play, ending, activeAt } = old;
  let table: Table = {
    ...kept,
    setup: {
      ...setup,
      pace: old.game === "ntris" ? "realtime" : setup.pace,
      // Hints were on unless the host said otherwise, so this is no wish for a friendly game.
      hints: !play && setup.hints ? null : setup.hints,
    },
    standings: countedStandings(old, context),
    unheard: tally && !parked && !old.solo ? ["chat"] : [],
    unreachable: !ending && !old.solo && stopsPosting(obstacles) ? { since: now, triedAt: now } : null,
    hostSeenAt: activeAt,
    changedAt: parked ? activeAt : now,
  };
  // Such a turn had no end at all, so its day of silence starts now.
  if (isPlaying(table) && !table.solo && table.setup.pace === "none") table = withPlay(table, { turnStartedAt: now });
  if (ending && !tally) table = ask((game) => end({ ...table, ending: null }, game, ending, activeAt)) ?? table;
  // An erasure used to leave a person in their running games until those were counted.
  for (const user of erased) {
    const left = table.ending ? undefined : ask((game) => leave(table, game, user, now));
    table = withoutTrace(left && !isRefusal(left) ? left : table, user);
  }
  return table.ending && !tally ? { ...table, unheard: ["records", "chat"] } : table;
}

/** A table that was changing is due at once, so that the start shows its last change. */
export function dueAt(old: OldTable, table: Table, { now, ask }: Context): number {
  const next = table.ending ? nextTask(table, () => undefined as never) : ask((game) => nextTask(table, () => game));
  return whole(Math.min(next?.at ?? now, old.parked || table.ending ? Infinity : now));
}

export function postedOf(old: OldTable, message: unknown, ping: unknown): { key: string; value: Posted } {
  const { language, obstacles } = old;
  return { key: postedKey(old), value: { language, obstacles, message, ping } as Posted };
}

/** A name was stored as it was shown then, and an admin may have changed it since. Only a few emojis are used twice. */
function keyOfEarned({ emoji, name }: Mark["earned"][number], game: string, all: ServerAchievement[]): string[] {
  const alike = all.filter((achievement) => achievement.emoji === emoji);
  const near = alike.filter((achievement) => achievement.game === game || achievement.game === OVERALL);
  const found =
    alike.find((achievement) => [achievement.name("en"), achievement.original.name("en")].includes(name.en)) ??
    near.find((achievement) => achievement.name !== achievement.original.name) ??
    near[0] ??
    alike[0];
  return found ? [found.key] : [];
}

/** One for each person, if the table was counted and something was played at it. */
export function resultsOf({ tally }: OldTable, table: Table, assisted: boolean, all: ServerAchievement[]): ResultRow[] {
  const { scope, id, players, standings } = table;
  if (!tally || !table.play || (table.solo && !players[0]?.moves && !tally.marks[0])) return [];
  return players.flatMap((player, seat): ResultRow[] => {
    if (!isPerson(player)) return [];
    const mark = tally.marks[seat];
    const { rating, contest, earned = [] } = mark ?? {};
    return [
      {
        scope,
        table_id: id,
        seat,
        user_id: player.id.startsWith("erased") ? null : player.id,
        ended_at: whole(tally.at),
        place: (mark && standings[seat]?.place) ?? null,
        forfeited: flag(mark?.forfeited),
        assisted: flag(mark && assisted),
        points: whole(mark?.points ?? 0),
        moves: whole(mark?.moves ?? 0),
        rating_before: rating ? whole(rating[0]) : null,
        rating_after: rating ? whole(rating[1]) : null,
        contest: contest?.id ?? null,
        contest_place: contest ? whole(contest.place) : null,
        contest_size: contest ? whole(contest.of) : null,
        earned: earned.flatMap((each) => keyOfEarned(each, table.game, all)).join(" "),
      },
    ];
  });
}
